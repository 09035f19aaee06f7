from dataclasses import replace

import pytest

from goose_arcade.storage.home import Home
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.shelf import BUILT_IN, Shelf, built_in
from tests.engine.positions import house

OURS = house(name="Our rules", ante=1)


@pytest.fixture
def shelf(tmp_path):
    return Shelf(tmp_path / "rules")


def test_with_no_folder_the_seven_are_there(shelf):
    found, problems = shelf.browse()
    assert (tuple(found), problems) == (BUILT_IN, [])


def test_one_bad_file_never_hides_the_others(shelf):
    shelf.keep(OURS)
    for name, text in {"bad.toml": "ante = 99", "Z.TOML.txt": "", "notes.txt": "?", "._a.toml": "?"}.items():
        (shelf.folder / name).write_text(text)
    found, (problem,) = shelf.browse()
    assert found.keys() - BUILT_IN == {"our-rules.toml", "Z.TOML.txt"}
    assert problem.startswith("bad.toml: ante")


def test_rules_are_found_by_key_by_stem_by_name_and_by_path(shelf):
    key = shelf.keep(OURS)
    assert [shelf.find(ask) for ask in (key, "our-rules", "OUR RULES", str(shelf.folder / key))] == [OURS] * 4
    assert shelf.find(" Dutch") == built_in("dutch")


@pytest.mark.parametrize("wanted", ["german", "no/such.toml", "x" * 5000, "a\0b"], ids=len)
def test_unknown_rules_are_refused_with_the_choices(shelf, wanted):
    with pytest.raises(BadFileError, match="one of: family, gentle"):
        shelf.find(wanted)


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
def test_any_name_stays_text_and_gets_a_safe_file(shelf, name, file):
    assert shelf.keep(house(name=name)) == file
    assert [path.name for path in shelf.folder.iterdir()] == [file]
    assert shelf.get(file).name == name


def test_other_rules_of_the_same_name_overwrite_nothing(shelf):
    first, second = shelf.keep(OURS), shelf.keep(replace(OURS, ante=2))
    assert (shelf.get(first), shelf.get(second)) == (OURS, replace(OURS, name="Our rules (2)", ante=2))


def test_importing_the_same_rules_twice_keeps_one_copy(shelf):
    changed = replace(built_in("family"), ante=1)
    assert shelf.keep(changed) == shelf.keep(changed) == "house-family.toml"
    assert shelf.keep(built_in("family")) == "family"


def test_an_edit_replaces_its_own_file_but_never_a_built_in_one(shelf):
    key = shelf.keep(OURS)
    assert shelf.get(shelf.keep(replace(OURS, ante=2), replacing=key)).ante == shelf.get(key).ante == 2
    assert shelf.keep(house(name="New"), replacing="family") == "new.toml"


def test_chosen_rules_that_have_gone_give_way_to_family_with_one_notice(tmp_path):
    home = Home(tmp_path, {})
    home.choose_rules("gone.toml")
    assert home.chosen_rules() == home.chosen_rules() == built_in("family")
    assert ["gone.toml" in notice for notice in home.disk.notices] == [True]
