import re
from dataclasses import replace

import pytest

from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import BUILT_IN, RuleFolder, built_in
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import house

OURS = house(name="Our rules", ante=1)


@pytest.fixture
def rule_folder(tmp_path):
    return RuleFolder(tmp_path / "rules")


def test_with_no_folder_the_built_in_sets_are_there(rule_folder):
    assert tuple(rule_folder.all_keys()) == BUILT_IN
    assert [rule_folder.get(key) for key in rule_folder.all_keys()] == list(map(built_in, BUILT_IN))


def test_one_bad_file_never_hides_the_others(rule_folder):
    rule_folder.keep(OURS)
    for name, text in {
        "bad.toml": "ante = 99",
        "Z.TOML.txt": "ante = 1",
        "notes.txt": "?",
        "._a.toml": "?",
    }.items():
        (rule_folder.folder / name).write_text(text)
    assert set(rule_folder.all_keys()) - set(BUILT_IN) == {"bad.toml", "our-rules.toml", "Z.TOML.txt"}
    assert (rule_folder.get("our-rules.toml"), rule_folder.get("Z.TOML.txt").ante) == (OURS, 1)
    with pytest.raises(BadFileError, match=r"^bad\.toml: ante"):
        rule_folder.get("bad.toml")


def test_rules_are_found_by_key_by_stem_by_name_and_by_path(rule_folder):
    key = rule_folder.keep(OURS)
    assert [
        rule_folder.find(ask) for ask in (key, "our-rules", "OUR RULES", str(rule_folder.folder / key))
    ] == [OURS] * 4
    assert rule_folder.find(" Dutch") == built_in("dutch")


@pytest.mark.parametrize("wanted", ["german", "no/such.toml", "x" * 5000, "a\0b"], ids=len)
def test_unknown_rules_are_refused_with_the_choices(rule_folder, wanted):
    with pytest.raises(BadFileError, match="one of: family, gentle"):
        rule_folder.find(wanted)


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("../../up", "up.toml"),
        ('C:\\a/b*?"<>|', "c-a-b.toml"),
        ("Café {name} %s", "café-name-s.toml"),
        ("CON", "house-con.toml"),
        ("FAMILY", "house-family.toml"),
        ("...", "house-rules.toml"),
        ("é" * 300, "é" * 40 + ".toml"),
    ],
)
def test_any_name_stays_text_and_gets_a_safe_file(rule_folder, name, file):
    assert rule_folder.keep(house(name=name)) == file
    assert [path.name for path in rule_folder.folder.iterdir()] == [file]
    assert rule_folder.get(file).name == name


def test_other_rules_of_the_same_name_overwrite_nothing(rule_folder):
    first, second = rule_folder.keep(OURS), rule_folder.keep(replace(OURS, ante=2))
    assert (rule_folder.get(first), rule_folder.get(second)) == (
        OURS,
        replace(OURS, name="Our rules (2)", ante=2),
    )


def test_importing_the_same_rules_twice_keeps_one_copy(rule_folder):
    changed = replace(built_in("family"), ante=1)
    assert rule_folder.keep(changed) == rule_folder.keep(changed) == "house-family.toml"
    assert rule_folder.keep(built_in("family")) == "family"


def test_an_edit_replaces_its_own_file_but_never_a_built_in_one(rule_folder):
    key = rule_folder.keep(OURS)
    assert (
        rule_folder.get(rule_folder.keep(replace(OURS, ante=2), replacing=key)).ante
        == rule_folder.get(key).ante
        == 2
    )
    assert rule_folder.keep(house(name="New"), replacing="family") == "new.toml"


def typed_into(rule_folder, text, name="oma.toml"):
    rule_folder.folder.mkdir(exist_ok=True)
    (rule_folder.folder / name).write_bytes(text.encode())
    return rule_folder.get(name)


def texts_in(rule_folder):
    return {path.name: path.read_text(encoding="utf-8") for path in rule_folder.folder.iterdir()}


@pytest.mark.parametrize("name", ["oma.toml.txt", "Oma.TOML.txt", "oma.txt"])
def test_a_file_is_found_without_the_ending_that_an_editor_gave_it(rule_folder, name):
    rules = typed_into(rule_folder, "name = Sunday", name)
    assert rule_folder.find("oma") == rules


def test_a_word_processors_file_in_the_folder_is_refused_by_name(rule_folder):
    rule_folder.folder.mkdir()
    (rule_folder.folder / "oma.toml.rtf").write_text(r"{\rtf1 ante = 1}")
    with pytest.raises(BadFileError, match="RTF"):
        rule_folder.get(rule_folder.all_keys()[-1])
    with pytest.raises(BadFileError, match="RTF"):
        rule_folder.find("oma")


TYPED = """# From the lid
geese = [
  9,  # the first
  18,
]
Ante   = 1  # a sweet each
name = 'Oma'

# The bridge
[Squares.06]
Go-To = 12
pay = 0

[opening]
"6+3" = 26

# The pond
[Squares.13]
wait = 2  # Opa says three
"""


def test_saving_changes_only_the_lines_that_were_edited(rule_folder):
    rules = typed_into(rule_folder, TYPED)
    rule_folder.keep(replace(rules, ante=2, geese=frozenset({9, 18, 27}), opening={(3, 6): 30}), "oma.toml")
    expected = TYPED.replace("= 1 ", "= 2 ").replace("18,", "18,\n  27,").replace("26", "30")
    assert texts_in(rule_folder) == {"oma.toml": expected}


def test_comments_outlive_the_keys_and_squares_beside_them(rule_folder):
    rules = typed_into(rule_folder, TYPED)
    squares = house({6: {"go_to": 12, "hold": True}, 20: {"pay": 1}}).squares
    rule_folder.keep(replace(rules, squares=squares, opening={}), "oma.toml")
    expected = TYPED.replace("pay = 0", "pay = 0\nhold = true").replace('"6+3" = 26\n', "")
    expected = expected.replace("[Squares.13]\n", "# ") + "\n[Squares.20]\npay = 1\n"
    assert texts_in(rule_folder) == {"oma.toml": expected}


def test_a_mended_file_keeps_its_comments_and_gets_a_backup(rule_folder):
    typed = "# Ours\ngeese = 9, 18  # few\nname = Zoë # mine\n"
    rule_folder.keep(replace(typed_into(rule_folder, typed), ante=1), "oma.toml")
    assert texts_in(rule_folder) == {
        "oma.toml": '# Ours\ngeese = [9, 18]  # few\nname = "Zoë"  # mine\nante = 1\n',
        "oma.toml.bak": typed,
    }


def test_what_cannot_be_kept_is_backed_up_and_no_backup_is_overwritten(rule_folder):
    rules = typed_into(rule_folder, TYPED)
    rule_folder.keep(replace(rules, geese=frozenset({18})), "oma.toml")
    (rule_folder.folder / "oma.toml").write_text("broken meanwhile")
    assert rule_folder.get(rule_folder.keep(rules, "oma.toml")) == rules
    texts = texts_in(rule_folder)
    assert (texts["oma.toml.bak"], texts["oma.toml.2.bak"]) == (TYPED, "broken meanwhile")


def test_a_copy_under_a_new_name_or_from_elsewhere_has_the_comments_too(rule_folder, tmp_path):
    rules = typed_into(rule_folder, TYPED)
    rule_folder.keep(replace(rules, name="Opa"), based_on="oma.toml")
    (tmp_path / "sent.toml").write_text(TYPED)
    rule_folder.keep(replace(rules, name="Sent"), based_on=tmp_path / "sent.toml")
    assert texts_in(rule_folder) == {
        "oma.toml": TYPED,
        "opa.toml": TYPED.replace("'Oma'", '"Opa"'),
        "sent.toml": TYPED.replace("'Oma'", '"Sent"'),
    }


@pytest.mark.parametrize("name", BUILT_IN)
@pytest.mark.parametrize(
    "typed",
    [
        TYPED.replace("  # the first", ""),
        "# a\nsquares.6.go_to = 12  # b\nsquares.7.pay = 1\nopening.'4+5' = 3",
        "# a\n[squares]\n6 = {pay = 1}  # b\n7 = {}\n19.wait = 4",
        "squares = {6 = {pay = 1}}  # a\ndescription = '''b\n[c]'''",
    ],
    ids=["headers", "dotted", "inline", "nested"],
)
def test_any_layout_of_a_file_can_be_changed_into_any_rules(rule_folder, typed, name):
    typed_into(rule_folder, typed)
    assert rule_folder.get(rule_folder.keep(built_in(name), "oma.toml")) == built_in(name)
    (text,) = texts_in(rule_folder).values()
    assert all(comment in text for comment in re.findall("#.*", typed))


def test_chosen_rules_that_have_gone_give_way_to_family_with_one_notice(tmp_path):
    files = StoredFiles(tmp_path, {})
    files.choose_rules("gone.toml")
    assert files.chosen_rules() == files.chosen_rules() == built_in("family")
    assert ["gone.toml" in notice for notice in files.disk.notices] == [True]
