import pytest

from goose_arcade.animation.spiral import Point
from goose_arcade.language.catalogue import languages, use_language
from goose_arcade.language.names import special_letters
from goose_arcade.render import lettering
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.damage import changes, joined
from goose_arcade.render.lettering import DISPLAY, TEXT
from goose_arcade.render.stamps import Fit
from goose_arcade.resources import RESOURCES, TRANSLATIONS

FULL_HD = Fit.of(1920, 1080)


@pytest.mark.parametrize("font", [TEXT, DISPLAY])
def test_the_fonts_are_kerned(font):
    apart = lettering.advance("A", font, 100) + lettering.advance("V", font, 100)
    assert 0.8 * apart < lettering.advance("AV", font, 100) < apart


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_the_games_own_fonts_have_every_letter_of_a_language(language):
    use_language(language)
    letters = set((TRANSLATIONS / f"{language}.po").read_text("utf-8") + special_letters().upper()) - {
        "\u202f"
    }
    assert [
        letter for letter in letters for font in (TEXT, DISPLAY) if not lettering.has_letter(font, letter)
    ] == []
    assert not lettering.has_letter(TEXT, "鵝")


@pytest.mark.parametrize("text", ["Honk", "honk " * 12, "W" * 12, "x" * 300, "honk " * 300, "one\ntwo"])
@pytest.mark.parametrize("size", [(1920, 1080), (1024, 768), (3840, 2160)])
def test_no_pixel_of_text_leaves_its_box(text, size):
    canvas, box = Canvas(Fit.of(*size)), Box(400, 300, 300, 100)
    canvas.text(text, box, 60)
    left, top, right, bottom = canvas.fit.area(box.inset(-4))
    for stamp in canvas.stamps:
        image = stamp.art[0](*stamp.art[1])
        x, y = stamp.x - image.width / 2, stamp.y - image.height / 2
        inked = image.getchannel("A").getbbox() or (0, 0, 0, 0)
        assert left <= x + inked[0] <= x + inked[2] <= right
        assert top <= y + inked[1] <= y + inked[3] <= bottom


def test_only_what_moved_is_damaged():
    def frame(x):
        canvas = Canvas(FULL_HD)
        canvas.picture("props/pot", Point(1500, 900), 100)
        canvas.picture("props/coin", Point(x, 100), 40)
        return canvas.stamps

    assert changes(frame(100), frame(100)) == []
    [(left, top, right, bottom)] = joined(changes(frame(100), frame(110)), (0, 0, 1920, 1080))
    assert 75 < left <= 80 and 130 <= right < 135 and 75 < top <= 80 and 120 <= bottom < 125


def test_every_picture_is_there_in_both_sizes():
    small, large = (
        {path.relative_to(folder) for path in folder.rglob("*.webp")}
        for folder in (RESOURCES / "images" / "1080", RESOURCES / "images" / "2160")
    )
    assert {path for path in small if not path.parent.name.endswith("-beyond")} == large
    assert len(small) > 200
