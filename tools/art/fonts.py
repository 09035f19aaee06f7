"""Cut the game's two static fonts from the variable ones in the fontpkg packages."""

import string
from dataclasses import dataclass
from importlib.resources import files
from io import BytesIO
from itertools import product
from typing import Any

from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
from fontTools.varLib.instancer import OverlapMode, instantiateVariableFont

from goose_arcade.resources import RESOURCES

FONTS = RESOURCES / "fonts"
KERNED = string.ascii_letters + string.digits + ".,:;!?'’-«»“”„ÀÁÄÇÉÈÖÜàáâãäçèéêëíîïñóôõöùúûüß"
MOST_PAIRS = 10920  # A `kern` subtable's length must fit in 16 bits.
THIN_SPACE, SPACE, NARROW_SPACE = 0x2009, 0x20, 0x202F
EXTENSION_LOOKUP = 9
# Pillow 11's basic layout takes whole pixels of kerning for 64ths, so the legacy table overstates them.
# Shapers read GPOS and ignore that table.
PILLOW_KERNING_SCALE = 64


@dataclass(frozen=True)
class Cut:
    family: str
    package: str
    source: str
    axes: dict[str, float]


CUTS = (
    Cut(
        "Goose Display",
        "fontpkg_fraunces",
        "Fraunces[SOFT,WONK,opsz,wght].ttf",
        {"SOFT": 100, "WONK": 0, "opsz": 24, "wght": 700},
    ),
    Cut("Goose Text", "fontpkg_nunito", "Nunito[wght].ttf", {"wght": 700}),
)


def rename(font: TTFont, family: str) -> None:
    """Make the font the regular style of a family of its own, so that no installed font stands in for it."""
    names = font["name"]
    compact = family.replace(" ", "")
    for number in (1, 2, 3, 4, 6, 16, 17, 21, 22, 25):
        names.removeNames(nameID=number)
    for number, text in {1: family, 2: "Regular", 3: compact, 4: family, 6: compact}.items():
        names.setName(text, number, 3, 1, 0x409)
    font["OS/2"].usWeightClass = 400
    font["OS/2"].fsSelection = font["OS/2"].fsSelection & ~0x21 | 0x40
    font["head"].macStyle = 0
    del font["STAT"]


def add_narrow_space(font: TTFont) -> None:
    letters = font.getBestCmap()
    glyph = letters.get(THIN_SPACE, letters[SPACE])
    for table in font["cmap"].tables:
        if table.isUnicode():
            table.cmap[NARROW_SPACE] = glyph


def kerning_lookups(font: TTFont) -> list[list[Any]]:
    """The pair subtables of each lookup of the `kern` feature."""
    table = font["GPOS"].table
    features = [record.Feature for record in table.FeatureList.FeatureRecord if record.FeatureTag == "kern"]
    indices = sorted({index for feature in features for index in feature.LookupListIndex})
    lookups = [table.LookupList.Lookup[index] for index in indices]
    unwrapped = [
        [part.ExtSubTable if lookup.LookupType == EXTENSION_LOOKUP else part for part in lookup.SubTable]
        for lookup in lookups
    ]
    return [[part for part in parts if hasattr(part, "ValueFormat1")] for parts in unwrapped]


def pair_kerning(subtables: list[Any], left: str, right: str) -> int:
    for part in subtables:
        if left not in part.Coverage.glyphs:
            continue
        if part.Format == 2:
            row = part.Class1Record[part.ClassDef1.classDefs.get(left, 0)]
            return getattr(row.Class2Record[part.ClassDef2.classDefs.get(right, 0)].Value1, "XAdvance", 0)
        for record in part.PairSet[part.Coverage.glyphs.index(left)].PairValueRecord:
            if record.SecondGlyph == right:
                return getattr(record.Value1, "XAdvance", 0)
    return 0


def flatten_kerning(font: TTFont) -> None:
    """Copy the common pairs into a legacy `kern` table, the only one that Pillow's basic layout reads."""
    letters = font.getBestCmap()
    glyphs = sorted({letters[ord(letter)] for letter in KERNED})
    lookups = kerning_lookups(font)
    amounts = {
        pair: sum(pair_kerning(subtables, *pair) for subtables in lookups) for pair in product(glyphs, glyphs)
    }
    strongest = sorted(amounts, key=lambda pair: -abs(amounts[pair]))[:MOST_PAIRS]
    subtable = KernTable_format_0()
    subtable.coverage = 1
    subtable.kernTable = {pair: amounts[pair] * PILLOW_KERNING_SCALE for pair in strongest if amounts[pair]}
    font["kern"] = newTable("kern")
    font["kern"].version = 0
    font["kern"].kernTables = [subtable]


def make(cut: Cut) -> None:
    package = files(cut.package)
    variable = TTFont(BytesIO((package / "files" / cut.source).read_bytes()), recalcTimestamp=False)
    # FreeType takes five times as long to draw letters whose strokes overlap.
    font = instantiateVariableFont(variable, cut.axes, overlap=OverlapMode.REMOVE)
    rename(font, cut.family)
    add_narrow_space(font)
    flatten_kerning(font)
    stem = cut.family.replace(" ", "")
    font.save(FONTS / f"{stem}.ttf")
    (FONTS / f"{stem}-OFL.txt").write_bytes((package / "LICENSE").read_bytes())
    print(stem)


def main() -> None:
    FONTS.mkdir(parents=True, exist_ok=True)
    for cut in CUTS:
        make(cut)


if __name__ == "__main__":
    main()
