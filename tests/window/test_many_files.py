"""A screen's work follows what it shows, however much is stored. Work is counted, never timed."""

import json
import os
from collections import Counter
from datetime import UTC, datetime
from unittest.mock import Mock

import pytest

from goose_arcade.engine import family
from goose_arcade.storage import family_file, rule_format, save_format, saves
from goose_arcade.storage.stored_files import StoredFiles
from goose_arcade.views import rule_sets, saved_games
from goose_arcade.views.play import Play
from tests.engine.positions import house, play
from tools.robot.hands import Keys

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture
def data(tmp_path):
    for folder in ("rules", "saves"):
        (tmp_path / "data" / folder).mkdir(parents=True)
    return tmp_path / "data"


@pytest.fixture
def count(monkeypatch):
    def count(module, name):
        monkeypatch.setattr(module, name, spy := Mock(wraps=getattr(module, name)))
        return spy

    return count


def keys_on(robot, prefix):
    keys = (widget.key for widget in robot.screen.widgets())
    return [key.removeprefix(prefix) for key in keys if key.startswith(prefix)]


def test_rules_checks_two_pages_of_200_files_and_none_on_coming_back(start, data, count):
    for number in range(200):
        (data / "rules" / f"{number:03}.toml").write_text(f'name = "House {number}"')
    robot = start()
    robot.app.files.choose_rules("100.toml")
    keys, checks = Keys(robot), count(rule_format, "unplayable")
    keys.choose("details", "rules")
    assert "House 100" in robot.words
    assert 0 < checks.call_count <= 2 * len(rule_sets.ROWS)
    checks.reset_mock()
    keys.choose("read", "back")
    robot.on(rule_sets.RuleSets)
    robot.app.files.rule_folder.keep(house(name="House 7", ante=1))
    assert checks.call_count == 0


def test_rules_tells_of_a_bad_file_and_shows_an_edited_one_afresh(start, data):
    (data / "rules" / "bad.toml").write_text("ante = 99")
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "rules", "shelf/own")
    assert ("bad.toml: ante" in robot.words, keys_on(robot, "page-")) == (True, [])
    for name in ("Mended", "Mended again"):
        (data / "rules" / "bad.toml").write_text(f'name = "{name}"')
        keys.choose("read", "back", "shelf/own")
        assert name in robot.words.splitlines()


def test_other_games_reaches_all_500_saves_and_reads_only_the_page(start, data, count):
    text = json.dumps(save_format.to_data(play("gentle", [0, 0], "1+1"), datetime.now(UTC)))
    for number in range(501):
        (path := data / "saves" / f"{number}.json").write_text("{" if number == 250 else text)
        os.utime(path, (1e9 - number,) * 2)
    robot = start()
    reads = count(saves, "from_data")
    Keys(robot).choose("saves")
    while robot.screen.lively:
        before = reads.call_count
        robot.frame()
        assert reads.call_count == before + 1
    robot.wait(0.5)
    assert reads.call_count == len(saved_games.ROWS)
    listed = []
    for _ in range(84):
        while robot.screen.lively:
            robot.screen.on_update(0)
        listed += keys_on(robot, "drop/")
        robot.screen.pager.turn(1)
    assert listed == [str(number) for number in range(501) if number != 250]


@pytest.mark.parametrize(("text", "opens"), [("{", saved_games.SavedGames), (None, Play)])
def test_a_save_can_be_chosen_before_it_has_been_read(start, data, text, opens):
    good = json.dumps(save_format.to_data(play("gentle", [0, 0], "1+1"), datetime.now(UTC)))
    for number in range(6):
        (path := data / "saves" / f"{number}.json").write_text(text if text and number == 5 else good)
        os.utime(path, (1e9 - number,) * 2)
    robot = start()
    robot.navigator.open(screen := saved_games.SavedGames())
    next(widget for widget in screen.widgets() if widget.key == "5").activate(None)
    robot.frame()
    assert robot.on(opens) and "5" not in keys_on(robot, "drop/")


def test_scores_goes_through_5000_results_once_for_200_people(start, data, count):
    names = [f"Name {number}" for number in range(200)]
    pairs = [(names[game % 199], names[-1 - game % 197]) for game in range(5000)]
    people = [{"name": name, "colour": "red"} for name in names]
    results = [{"game": str(game), "players": pair, "winner": pair[0]} for game, pair in enumerate(pairs)]
    (data / "family.json").write_text(
        json.dumps({"lineup": people[:2], "bench": people[2:], "results": results})
    )
    robot = start()
    keys, looks, reads = Keys(robot), count(family, "Counter"), count(family_file, "from_data")
    keys.choose("family")
    assert 0 < looks.call_count < 5
    wins = Counter(pair[0] for pair in pairs)
    keys.choose("forget")
    assert keys_on(robot, "forget/")[0] == min(names, key=lambda name: (-wins[name], name))
    keys.choose("back", "join/Name 10")
    assert (len(robot.app.files.family.now.lineup), reads.call_count) == (3, 0)


@pytest.mark.parametrize("then", ["frame", "close"])
def test_a_write_that_had_to_wait_is_made_at_the_next_frame_or_on_closing(start, data, then, monkeypatch):
    robot = start()
    with monkeypatch.context() as held:
        held.setattr(os, "replace", Mock(side_effect=PermissionError))
        robot.app.change(pace="fast")
    assert StoredFiles(data, {}).settings.now.pace == "normal"
    getattr(robot.window, then)()
    assert StoredFiles(data, {}).settings.now.pace == "fast"
