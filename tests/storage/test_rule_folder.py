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
    found, problems = rule_folder.browse()
    assert (tuple(found), problems) == (BUILT_IN, [])


def test_one_bad_file_never_hides_the_others(rule_folder):
    rule_folder.keep(OURS)
    for name, text in {"bad.toml": "ante = 99", "Z.TOML.txt": "", "notes.txt": "?", "._a.toml": "?"}.items():
        (rule_folder.folder / name).write_text(text)
    found, (problem,) = rule_folder.browse()
    assert found.keys() - BUILT_IN == {"our-rules.toml", "Z.TOML.txt"}
    assert problem.startswith("bad.toml: ante")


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


def test_chosen_rules_that_have_gone_give_way_to_family_with_one_notice(tmp_path):
    files = StoredFiles(tmp_path, {})
    files.choose_rules("gone.toml")
    assert files.chosen_rules() == files.chosen_rules() == built_in("family")
    assert ["gone.toml" in notice for notice in files.disk.notices] == [True]
