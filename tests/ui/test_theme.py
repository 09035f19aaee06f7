import pytest

from goose_arcade.render import theme
from goose_arcade.render.pictures import read
from goose_arcade.ui.turn.thrower import pale
from tests.engine.positions import PLAYERS


def contrast(one, other):
    def luminance(tint):
        linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in tint]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def paper(picture):
    image = read(picture)
    return image.getpixel((image.width // 2, image.height // 2))[:3]


def tinted(colour, tint):
    return tuple(level * by // 255 for level, by in zip(colour, tint, strict=True))


PAIRS = [
    *((ink, paper(f"panels/{look}")) for look, ink in theme.TEXT_ON.items()),
    *((ink, paper(f"panels/{look}")) for look in ("card", "field") for ink in (theme.FADED_INK, theme.RED)),
    *(
        (theme.INK, paper(picture))
        for picture in ("tiles/plain-0", "tiles/plain-3", "props/chip", "props/bubble")
    ),
    (theme.CREAM, theme.RED),
    *((theme.INK, tinted(paper("panels/card"), pale(player, 0.62))) for player in PLAYERS),
    *((theme.INK, tinted(paper("props/ribbon"), pale(player, 0.55))) for player in PLAYERS),
    (theme.INK, tinted(paper("panels/card"), theme.GOLD)),
    *((theme.INK, tint) for tint in (theme.GOLD, theme.SAND, theme.CREAM)),
]


@pytest.mark.parametrize(("ink", "behind"), PAIRS)
def test_text_has_a_contrast_of_at_least_four_and_a_half(ink, behind):
    assert contrast(ink, behind) >= 4.5


def test_the_measure_of_contrast_is_the_usual_one():
    assert contrast((0, 0, 0), theme.WHITE) == pytest.approx(21)
    assert contrast((119, 119, 119), theme.WHITE) == pytest.approx(4.48, abs=0.01)
