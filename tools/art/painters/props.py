"""The props of the little scenes, the interface's icons, and the application's icon."""

from tools.art.figures.ink import inked
from tools.art.figures.plumage import plumage
from tools.art.figures.sheets import assemble, read_sheets

# An icon is shown much smaller than it is drawn, so its ink is wider.
FOLDERS = {
    "props/": (3.2, ("props-scenes", "props-effects", "props-feelings", "props-prizes")),
    "icons/": (4.4, ("icons-signs", "icons-things")),
    "": (4.4, ("application-icon",)),
}


def drawings() -> dict[str, str]:
    goose_parts = read_sheets("goose-parts", "goose-hats")
    white = plumage("white", "#fffdf6") | {"deep": "#cdbfb8"}
    found = {}
    for folder, (ink_width, sheets) in FOLDERS.items():
        parts = read_sheets(*sheets)
        for name, part in parts.items():
            if part.tag == "svg":
                found[folder + name] = inked(assemble(part, goose_parts | parts, white), ink_width)
    return found
