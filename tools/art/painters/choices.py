"""The pictures of the choices before a game, some of which star the players' geese."""

from tools.art.figures.ink import inked
from tools.art.figures.sheets import assemble, read_sheets
from tools.art.painters.geese import INK_WIDTH, posed_geese


def drawings() -> dict[str, str]:
    pictures = read_sheets("pictures-setup")
    geese = {f"{pose}-{name}": goose for (name, pose), goose in posed_geese().items()}
    parts = read_sheets("props-scenes", "props-prizes") | geese | pictures
    return {
        f"pictures/{name}": inked(assemble(picture, parts, {}), INK_WIDTH)
        for name, picture in pictures.items()
        if picture.tag == "svg"
    }
