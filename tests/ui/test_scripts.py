"""Names in other scripts, drawn with the fonts that tools/machine/system.py installs."""

import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageChops, ImageDraw, ImageFont, features

from goose_arcade.render import direction, lettering, shaping, system_fonts, text
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.lettering import DISPLAY, TEXT
from goose_arcade.render.stamps import Fit
from goose_arcade.render.system_fonts import SystemFonts
from goose_arcade.render.theme import WHITE

NO_FONT_HAS = "\U000dfffd"
ABD, RAHMAN, MAHMUD = "عبد", "الرحمن", "محمود"


@pytest.fixture(autouse=True)
def searched():
    system_fonts.installed.wait()


@pytest.fixture
def install(monkeypatch):
    """Make these folders the computer's only fonts."""

    def forget():
        for cached in (text._text_stamps, lettering._advance, lettering._faces):
            cached.cache_clear()

    def install(*folders):
        forget()
        monkeypatch.setattr(system_fonts, "installed", SystemFonts(list(folders)))
        return system_fonts.installed

    yield install
    forget()


def stamps_of(words, width=1800):
    canvas = Canvas(Fit.of(1920, 1080))
    canvas.text(words, Box(0, 0, width, 1000), 60)
    return canvas.stamps


def painted(stamp):
    return stamp.art[0](*stamp.art[1])


def shaped(word):
    [stamp] = stamps_of(word)
    return stamp.art[1][0]


def inked(mask):
    return mask.crop(mask.point(lambda value: 255 * (value > 127)).getbbox())


@pytest.mark.parametrize(
    ("written", "seen"),
    [
        ("ABC throws 12", "CBA throws 12"),
        ("next: ABC DE!", "next: ED CBA!"),
        ("ABC, DE and tom", "CBA, ED and tom"),
        ("ABC: 12", "CBA: 12"),
        ("ABC 12", "12 CBA"),
        ("go AB 12 CD, 34", "go DC 12 BA, 34"),
        ("go ABC12 go", "go 12CBA go"),
        ("ABC’s turn", "CBA’s turn"),
        ("“ABC” is taken", "“CBA” is taken"),
        ("AB (CD) wins", ")DC( BA wins"),
    ],
)
def test_a_name_reads_from_the_right_and_its_sentence_from_the_left(written, seen):
    hebrew = str.maketrans("ABCDE", "אבגדה")
    written = written.translate(hebrew)
    parts = list(zip(direction.levels(written), written, strict=True))
    assert "".join(direction.from_left_to_right(parts)) == seen.translate(hebrew)


def test_a_name_over_two_lines_begins_on_the_first():
    first = f"Congratulations {ABD} {RAHMAN}"
    width = sum(lettering.advance(word + " ", TEXT, 60) for word in first.split())
    runs = [stamp.art[1][0] for stamp in sorted(stamps_of(f"{first} {MAHMUD} wins", width), key=on_the_page)]
    assert runs == ["Congratulations", shaped(RAHMAN), shaped(ABD), shaped(MAHMUD), "wins"]


def on_the_page(stamp):
    return stamp.y > 500, stamp.x


def test_arabic_letters_join_unless_a_non_joiner_parts_them():
    [alone] = shaped("ب").glyphs
    assert alone.number not in [glyph.number for glyph in shaped("ببب").glyphs]
    assert [glyph.number for glyph in shaped("ب\u200cب").glyphs] == [alone.number] * 2


def test_a_devanagari_vowel_stands_before_its_consonant():
    assert shaped("कि").glyphs[1].number == shaped("क").glyphs[0].number


@pytest.mark.skipif(not features.check("raqm"), reason="Pillow's own shaping needs FriBiDi")
@pytest.mark.parametrize("name", [MAHMUD, "שרה", "श्रीकृष्ण", "தமிழ்", "น้ำผึ้ง", "Αλέξανδρος"])
def test_a_name_looks_as_pillows_own_shaping_draws_it(name):
    run = shaped(name)
    ours, theirs = inked(shaping.picture(run, 200, 0, 1).getchannel("A")), Image.new("L", (2000, 600))
    font = ImageFont.truetype(run.face.path, 200, run.face.number, layout_engine=ImageFont.Layout.RAQM)
    ImageDraw.Draw(theirs).text((100, 100), name, 255, font)
    theirs = inked(theirs)
    assert ours.size == pytest.approx(theirs.size, rel=0.05)
    unlike = sum(ImageChops.difference(ours, theirs.resize(ours.size)).histogram()[128:])
    assert unlike < 0.1 * ours.width * ours.height


@pytest.mark.parametrize("name", ["王小明", "さくら", "김민준"])
def test_each_east_asian_letter_has_a_shape_of_its_own(name):
    assert lettering.missing(name) == []
    assert len({painted(*stamps_of(letter)).tobytes() for letter in name + NO_FONT_HAS}) == 4


def test_an_emoji_is_one_picture_in_its_own_colours():
    [stamp] = stamps_of("❤\ufe0f")
    picture = painted(stamp)
    red, green, blue, alpha = picture.getpixel((picture.width // 2, picture.height // 2))
    assert stamp.tint == WHITE and alpha == 255 and red > 2 * max(green, blue)
    assert shaped("👩\u200d🚀").advance == shaped("🚀").advance


def test_a_letter_that_no_font_has_is_a_box_and_is_known():
    assert lettering.missing(f"Zoë {NO_FONT_HAS} 王\u200d") == [NO_FONT_HAS]
    assert painted(*stamps_of(NO_FONT_HAS)).getchannel("A").getbbox()


def test_drawing_does_not_wait_for_the_search_and_catches_up_with_it(install, monkeypatch):
    fonts, may_go_on, files = (
        install(*system_fonts.font_folders()),
        threading.Event(),
        system_fonts._font_files,
    )
    monkeypatch.setattr(system_fonts, "_font_files", lambda folder: may_go_on.wait(60) and files(folder))
    assert [stamp.art[1][0] for stamp in stamps_of(f"{ABD} wins")] == ["wins"]
    assert lettering.missing(ABD) == []
    may_go_on.set()
    fonts.wait()
    assert len(stamps_of(f"{ABD} wins")) == 2


def test_broken_fonts_are_passed_over(install, tmp_path):
    good = Path(shaped(ABD).face.path)
    (tmp_path / "empty.ttf").touch()
    (tmp_path / "noise.ttc").write_bytes(b"ttcf" + b"\xff" * 99)
    (tmp_path / "cut.otf").write_bytes(good.read_bytes()[:300])
    shutil.copy(good, tmp_path / f"Zoë{good.suffix.upper()}")
    install(tmp_path, tmp_path / "absent").wait()
    assert lettering.missing(ABD + "🚀") == ["🚀"]


def test_latin_names_need_no_search_and_no_harfbuzz():
    code = """
import sys, threading
from goose_arcade.render.lettering import TEXT, advance
advance("Zo\\xeb\\u2019s\\xa0\\u2026", TEXT, 40)
print(threading.active_count(), "uharfbuzz" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == ["1", "False"]


def test_two_threads_draw_the_same_as_one():
    def draw(pixels):
        plain = lettering.word_picture("Honkers", DISPLAY, pixels, 2, 1)
        return plain.tobytes(), shaping.picture(shaped(MAHMUD), pixels, 2, 1).tobytes()

    sizes = [40, 40, 41, 41] * 20
    with ThreadPoolExecutor(2) as threads:
        assert list(threads.map(draw, sizes)) == list(map(draw, sizes))


def layered_font(path):
    """A font whose 🚀 is a red square in a colour layer, which is how Windows' emoji are made."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    for corner in (0, 800), (800, 800), (800, 0):
        pen.lineTo(corner)
    pen.closePath()
    font, names = FontBuilder(1000), [".notdef", "rocket", "layer"]
    font.setupGlyphOrder(names)
    font.setupCharacterMap({ord("🚀"): "rocket"})
    font.setupGlyf(dict.fromkeys(names, pen.glyph()))
    font.setupHorizontalMetrics(dict.fromkeys(names, (900, 0)))
    font.setupHorizontalHeader()
    font.setupCOLR({"rocket": [("layer", 0)]})
    font.setupCPAL([[(1, 0, 0, 1)]])
    font.save(path)


def test_an_emoji_of_coloured_layers_is_drawn(install, tmp_path):
    layered_font(tmp_path / "layers.ttf")
    install(tmp_path).wait()
    picture = painted(*stamps_of("🚀"))
    assert inked(picture.getchannel("A")).size == (48, 48)
    assert picture.getpixel((24, 24)) == (255, 0, 0, 255)
