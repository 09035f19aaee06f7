import codecs
from dataclasses import replace
from io import BytesIO
from zipfile import ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from goose_arcade.resources import RESOURCES
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_files import LARGEST, read_rules, rules_as_toml
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from tests.engine.generated import seeded
from tests.engine.positions import house

TEXT = """format = 1
name = "Oma’s café"
occupied = "back"  # as in 1950
geese = [9, 14]

[opening]
"3+6" = 26

[squares.6]
go_to = 12
hold = true
"""
RULES = house(
    {6: {"go_to": 12, "hold": True}}, [9, 14], name="Oma’s café", occupied="back", opening={(3, 6): 26}
)


@pytest.fixture
def read(tmp_path):
    def read(content, name="ours.toml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_rules(tmp_path / name)

    return read


def wall(first, last, effect):
    return "".join(f"[squares.{number}]\n{effect}\n" for number in range(first, last + 1))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_encoding_and_line_end_of_notepad_is_read(read, encoding, line_end):
    assert read(TEXT.replace("\n", line_end).encode(encoding)) == RULES


@pytest.mark.parametrize(
    ("proper", "typed"),
    [
        ('occupied = "back"', 'OCCUPIED = "Back "'),
        ('"back"', "back"),
        ('"back"', "Back."),
        ("true", "Yes."),
        ('"back"', "“back”"),
        ('"back"', '"ｂａｃｋ"'),
        ("[squares.6]", "[Squares.06]"),
        ("go_to", "Go-To"),
        ("= 12", '= "12"'),
        ("= 12", "= 12.0"),
        (" = 12", "\u00a0=\u00a012"),
        ("true", "True"),
        ("true", '"yes"'),
        ('"3+6"', '"6+3"'),
        ('"3+6"', '"3 + 6"'),
        ('"3+6"', "6 + 3"),
        ("[9, 14]", '["14", 9, 9,]'),
        ("format = 1\n", ""),
        (TEXT, f"```toml\n{TEXT}```"),
        (TEXT, f"``` toml \n{TEXT}``` \n"),
        (TEXT, f"~~~\n{TEXT}~~~"),
        (TEXT, f"```{TEXT.strip()}```"),
        (TEXT, f"the well = the worst\n[photo]\n```\n{TEXT}```\nwait = 3"),
        (TEXT, f"Here are Oma’s rules:\n\n```toml\n{TEXT}```\nHave fun!"),
        *(("\n", end) for end in "\v\f\x85\u2028\u2029"),
        (TEXT, f"# Ours\n{TEXT}".replace("\n", "\u2028")),
        *((" = ", f"{gap}={gap}") for gap in "\u200b\u200e\u2060\ufeff\xad\u202f\u3000"),
        ('"back"  # as in', "“back\u2028”  # as\u2028in"),
        ("\n", "\u200b\n\u200e\xa0"),
        ('"back"', '"back\u200b"'),
        ('"Oma’s café"', "Oma’s café"),
        ('"3+6"', "«3+6»"),
        ("[squares.6]", "[ squares. “6” ]"),
        ("go_to", "Go to"),
        ("go_to", "go–to"),
        *(("12", typed) for typed in ("012", "12,0", "12.", "１２", "12,", "‘12’")),
        *(
            ("[9, 14]", typed)
            for typed in ("9, 14", "9,14", "9 14", "9; 14.", "(9, 14)", "[09; 14]", "[9 14]", "[“9”,\n‘14’]")
        ),
        ("[9, 14]", "[\n9  # nine\n14\n]"),
        ("[squares.6]\ngo_to = 12\nhold = true", "[squares]\n6 = {go to = 012, hold = Yes}"),
    ],
)
def test_what_a_person_would_not_call_a_mistake_is_read(read, proper, typed):
    assert read(TEXT.replace(proper, typed)) == RULES


QUOTES = [
    "“”",
    "‘’",
    "„“",
    "„”",
    "‚‘",
    "””",
    "’’",
    "«»",
    "»«",
    "»»",
    "‹›",
    '"”',
    '“"',
    "'’",
    "``",
    "´´",
    "''",
]


@pytest.mark.parametrize("pair", [*QUOTES, ("«\u202f", "\u202f»"), (",,", "''"), ('""', '""')], ids="".join)
def test_the_quotes_of_any_language_are_read(read, pair):
    assert read("name = {}Oma’s #1, l'oie{}  # “ours”".format(*pair)).name == "Oma’s #1, l'oie"


@pytest.mark.parametrize(
    "words",
    [
        *("Zoë", "Rules2", "007", "Sing a song, loudly!", "1, 2, 3", "Гусь", "Χήνα", "¡Canta!", "a\\new"),
        *("'t Ganzenbord", "Sing “Hey Jude”", "“Heads” or “tails”", "« Pile » ou « face »", "Sing hit #1"),
        "Ours 👨\u200d👩\u200d👧",
    ],
)
def test_text_needs_no_quotes(read, words):
    assert read(f"name = {words}\n[squares.6]\nname = {words}") == house({6: {"name": words}}, name=words)


def test_one_goose_needs_no_brackets(read):
    assert read("geese = 9").geese == {9}


@pytest.mark.parametrize(
    "value",
    ['"“a”"', "'a\\b'", '"a\\tb"', '"a\u2028b"', '"""a\n```\nb = “c”\n"""', "'''a\n[b]'''", "1.50", "'#'"],
)
def test_a_proper_value_means_the_same_beside_a_line_that_is_mended(read, value):
    assert read(f"name = {value}\noccupied = swap") == read(f'name = {value}\noccupied = "swap"')


WESTERN = ["Oma’s café", "Zoë’s Gänse", "Müller", "Règles de l’oie à Noël", "El niño y la canción", "Città"]


@pytest.mark.parametrize("name", [*WESTERN, "Zoë", "Blåbær på øya", "São João", "¿Qué? 5 €", "Œuf, sœur"])
def test_windows_1252_is_read(read, name):
    assert read(f"name = “{name}”".encode("cp1252")).name == name


@pytest.mark.parametrize("name", WESTERN)
def test_mac_roman_is_read(read, name):
    assert read(f"name = “{name}”".encode("mac_roman")).name == name


@pytest.mark.parametrize(
    ("forfeit", "encoding"),
    [
        ("Zaśpiewaj piosenkę o gęsi", "cp1250"),
        ("Zazpívej písničku o babičce", "cp1250"),
        ("Спой песню про гуся", "cp1251"),
        ("Τραγούδησε ένα τραγούδι", "cp1253"),
        ("Kaz yarışı şarkısı söyle", "cp1254"),
        ("Chante à côté de l’oie", "mac_roman"),
    ],
)
def test_other_old_encodings_are_read(read, forfeit, encoding):
    assert read(f'[squares.6]\nforfeit = "{forfeit}"'.encode(encoding)).square(6).forfeit == forfeit


def zipped(member, content=""):
    with ZipFile(data := BytesIO(), "w") as archive:
        archive.writestr(member, content)
    return data.getvalue()


def test_mending_one_line_leaves_the_text_in_others_be(read):
    assert read('name = "a = True # “b” 3+6 = c"\novershoot = Lost').name == "a = True # “b” 3+6 = c"


@pytest.mark.parametrize("name", ["Sunday.toml", "Sunday.toml.txt"])
def test_every_key_may_be_left_out_and_the_file_gives_the_name(read, name):
    assert read("format = 1", name) == house(name="Sunday")


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_set_passes_the_check_that_a_launch_leaves_out(name):
    assert read_rules(RESOURCES / "rules" / f"{name}.toml") == built_in(name)


@pytest.mark.parametrize("name", BUILT_IN)
def test_rules_that_are_written_are_read_back_the_same(read, name):
    rules = replace(built_in(name), name='"Ünï" \\ {x} [y] #')
    assert read(rules_as_toml(rules)) == rules


REFUSALS = [
    ("gees = [9]", "gees is not a known key. Use geese."),
    ("[squares.6]\ngoto = 1", "squares.6.goto is not a known key. Use go_to."),
    ('overshoot = "stop"', "overshoot is “stop”. Use bounce, lost, restart, wrap, or finish."),
    ("occupied = 3", "occupied is “3”. Use share, back, swap, or leap."),
    ("eggs = 3", "eggs is “3”. Use a whole number from 0 to 2."),
    ("sand = [63]", "sand is “63”. Use a whole number from 1 to 62."),
    ("[squares.6]\nwave = 21", "squares.6.wave is “21”. Use a whole number from 0 to 20."),
    ("[squares.6]\ntrade = -1", "squares.6.trade is “-1”"),
    ("[squares.6]\nsnowball = 2", "squares.6.snowball is “2”. Use true or false."),
    ("geese = [6]\n[squares.6]\negg = true", "squares.6.egg cannot be used"),
    ('[squares.6]\npicture = "cat"', "squares.6.picture is “cat”. Use goose, "),
    ('[squares.6]\nhold = "maybe"', "squares.6.hold is “maybe”. Use true or false."),
    ("geese = [0]", "geese is “0”. Use a whole number from 1 to 62."),
    ("geese = many", "geese must be a list"),
    ("geese = 9-14", "geese must be a list"),
    ("geese = 9.14", "geese must be a list"),
    ("ante = 1,5", "ante is “1,5”"),
    ("ante = 1,000", "ante is “1,000”"),
    ("name = Ours ante = 1", "Line 1"),
    ("name = ‘Ours’ occupied = ‘swap’", "Line 1"),
    ("name = Ours\u2028ante =", "Line 2 (“ante =”)"),
    ("```\nante 1\n```", "Line 2"),
    *((empty, "The file is empty. Write") for empty in ("", "\ufeff \n\u200b", "# ours", "```\n```")),
    (r"{\rtf1\ansi ante = 1}", "rich text (RTF). Save it as plain text"),
    (zipped("word/document.xml", "x" * LARGEST), "in Word format"),
    (zipped("mimetype", "application/vnd.oasis.opendocument.text"), "in OpenDocument format"),
    (zipped("Index/Document.iwa"), "in Pages format"),
    ("<!DOCTYPE html>\n<p>ante = 1</p>", "in HTML format"),
    ("<html>".encode("utf-16"), "in HTML format"),
    ("%PDF-1.7", "in PDF format"),
    ("[squares.63]", "squares is “63”. Use a whole number from 1 to 62."),
    ("[squares.-6]", "squares is “-6”"),
    ("squares = [6]", "squares must be a table"),
    ("[squares.6]\ngo_to = 64", "squares.6.go_to is “64”. Use a whole number from 0 to 63."),
    ('[opening]\n"3+6" = -1', "opening.3+6 is “-1”. Use a whole number from 0 to 63."),
    ('[opening]\n"3+7" = 1', "opening.3+7 is not a throw"),
    ('[opening]\n"3+6" = 1\n"6+3" = 2', "opening.6+3 is given twice"),
    ("[squares.6]\nwait = 1000000", "squares.6.wait is “1000000”. Use a whole number from 0 to 9."),
    ("[squares.6]\npay = -1", "squares.6.pay is “-1”"),
    ("[squares.6]\nwait = 1\nante = 1", "ante is for the whole game. Move it above the first square."),
    ("board = 'moon'", "board is “moon”. Use fair, farm, garden, lake, or seaside."),
    ("ante = 10", "ante is “10”"),
    ("ante = 1.5", "ante is “1.5”"),
    ("ante = true", "ante is “True”"),
    ("name = [1]", "name must be text"),
    ("ante = 1\nAnte = 2", "Ante is given twice"),
    ("ante = 1\nante = 2", "Line 2 (“ante = 2”) repeats a key"),
    ("[squares.6]\n[squares.06]", "squares.6 is given twice"),
    ("geese = [6]\n[squares.6]\npay = 1\nwait = 1", "squares.6.wait cannot be used, because 6 is in geese"),
    ("one_die_from = 63", "one_die_from is “63”. Use a whole number from 0 to 62"),
    ("[squares.6]\nrescue = 'never'", "squares.6.rescue is “never”. Use landing or passing"),
    ("[squares.6]\nescape = 7", "squares.6.escape is “7”. Use a whole number from 1 to 6"),
    ("[squares.6]\ngo_to = 9\nescape = 6", "squares.6.escape does nothing, because everyone jumps on"),
    ("[squares.6]\nforfeit = true", "squares.6.forfeit must be text"),
    (f"[squares.6]\nforfeit = '{'a' * 201}'", "squares.6.forfeit is too long to show. Use at most 200"),
    (wall(20, 31, "go_to = 0"), "63 cannot be reached. Remove a jump"),
    ('[opening]\n"1+1" = 60\n' + wall(20, 31, "go_to = 15"), "63 cannot be reached from 3."),
    ("format = 4\nteleports = 1", "It has format 4, from a newer Goose Arcade"),
    ('ante = 1\r\nname = "open\r\n', 'Line 2 (“name = "open”) cannot be read'),
    ("geese = [9,\n14\n", "Line 2 (“14”) cannot be read"),
    (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d", "This is not a text file"),
    (codecs.BOM_UTF16_LE + b"a", "This is not a text file"),
    ("geese = " + "[" * 30_000, "too deeply nested"),
    ("a." * 30_000 + "a = 1", "too deeply nested"),
    ("ante = " + "9" * 30_000, "far too long"),
    ("ante = 0x" + "f" * 30_000, "ante is “…”"),
    ('name = "' + '\\"' * 30_000, "Line 1"),
    ("name = " + "„" * 20_000, "Line 1"),
    ("#" * (LARGEST + 1), "larger than 64 kB"),
]


@pytest.mark.parametrize(("content", "reason"), REFUSALS, ids=[reason for _, reason in REFUSALS])
def test_a_refusal_is_one_short_line_with_the_file_the_place_and_the_cure(read, content, reason):
    with pytest.raises(BadFileError, match=r"^ours\.toml: .{,150}$") as refusal:
        read(content)
    assert reason in str(refusal.value)


def test_a_file_of_exactly_64_kb_is_read(read):
    assert read(TEXT.encode().ljust(LARGEST, b"#")) == RULES


def test_a_folder_or_a_missing_file_is_refused(tmp_path):
    with pytest.raises(BadFileError, match="not a file"):
        read_rules(tmp_path)
    with pytest.raises(BadFileError, match=r"gone\.toml cannot be read"):
        read_rules(tmp_path / "gone.toml")


@seeded(200)
@given(
    at=st.integers(0, len(TEXT)), lost=st.integers(0, 8), typed=st.text("[]{}\"'=.,#\\\n0-9aé\0“", max_size=4)
)
def test_any_slip_of_the_hand_gives_rules_that_can_be_kept_or_a_reason(read, at, lost, typed):
    try:
        rules = read(TEXT[:at] + typed + TEXT[at + lost :])
    except BadFileError as error:
        assert str(error).startswith("ours.toml: ")
    else:
        assert read(rules_as_toml(rules)) == rules
