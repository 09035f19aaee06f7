import codecs
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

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
    ],
)
def test_what_a_person_would_not_call_a_mistake_is_read(read, proper, typed):
    assert read(TEXT.replace(proper, typed)) == RULES


def test_mending_one_line_leaves_the_text_in_others_be(read):
    assert read('name = "a = True # “b” 3+6 = c"\novershoot = Lost').name == "a = True # “b” 3+6 = c"


@pytest.mark.parametrize("name", ["Sunday.toml", "Sunday.toml.txt"])
def test_every_key_may_be_left_out_and_the_file_gives_the_name(read, name):
    assert read("", name) == house(name="Sunday")


@pytest.mark.parametrize("name", BUILT_IN)
def test_rules_that_are_written_are_read_back_the_same(read, name):
    rules = replace(built_in(name), name='"Ünï" \\ {x} [y] #')
    assert read(rules_as_toml(rules)) == rules


REFUSALS = [
    ("gees = [9]", "gees is not a known key. Use geese."),
    ("[squares.6]\ngoto = 1", "squares.6.goto is not a known key. Use go_to."),
    ('overshoot = "stop"', "overshoot is “stop”. Use bounce, lost, or restart."),
    ("occupied = 3", "occupied is “3”. Use share, back, swap, or leap."),
    ('[squares.6]\npicture = "cat"', "squares.6.picture is “cat”. Use goose, "),
    ('[squares.6]\nhold = "maybe"', "squares.6.hold is “maybe”. Use true or false."),
    ("geese = [0]", "geese is “0”. Use a whole number from 1 to 62."),
    ("geese = 9", "geese must be a list"),
    ("[squares.63]", "squares is “63”. Use a whole number from 1 to 62."),
    ("[squares.-6]", "squares is “-6”"),
    ("squares = [6]", "squares must be a table"),
    ("[squares.6]\ngo_to = 64", "squares.6.go_to is “64”. Use a whole number from 0 to 63."),
    ('[opening]\n"3+6" = -1', "opening.3+6 is “-1”. Use a whole number from 0 to 63."),
    ('[opening]\n"3+7" = 1', "opening.3+7 is not a throw"),
    ('[opening]\n"3+6" = 1\n"6+3" = 2', "opening.6+3 is given twice"),
    ("[squares.6]\nwait = 1000000", "squares.6.wait is “1000000”. Use a whole number from 0 to 9."),
    ("[squares.6]\npay = -1", "squares.6.pay is “-1”"),
    ("ante = 10", "ante is “10”"),
    ("ante = 1.5", "ante is “1.5”"),
    ("ante = true", "ante is “True”"),
    ("name = [1]", "name must be text"),
    ("ante = 1\nAnte = 2", "Ante is given twice"),
    ("ante = 1\nante = 2", "Line 2 (“ante = 2”) repeats a key"),
    ("[squares.6]\n[squares.06]", "squares.6 is given twice"),
    ("geese = [6]\n[squares.6]", "6 is both in geese and in squares"),
    (wall(20, 31, "go_to = 0"), "63 cannot be reached. Remove a jump"),
    ('[opening]\n"1+1" = 60\n' + wall(20, 31, "go_to = 15"), "63 cannot be reached from 3."),
    ("format = 3\nteleports = 1", "It has format 3, from a newer Goose Arcade"),
    ('ante = 1\r\nname = "open\r\n', 'Line 2 (“name = "open”) cannot be read'),
    ("geese = [9,\n14\n", "Line 2 (“14”) cannot be read"),
    (b"\x89PNG\x81\x8d", "This is not a text file"),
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
