import pytest

from goose_arcade.engine.family import Family
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.storage.rule_folder import built_in
from tools.robot.hands import Keys

pytestmark = pytest.mark.usefixtures("undrawn")


def seat(robot, count):
    players = tuple(Player(colour.title(), colour) for colour in COLOURS[:count])
    robot.app.files.family.change(lambda family: Family(players))
    robot.navigator.new_game()
    robot.frame()
    return Keys(robot)


def ticked(robot):
    return {tile.key for tile in robot.screen.widgets() if hasattr(tile, "choice") and tile.choice.chosen}


def begun(robot):
    Keys(robot).choose("go", "go")
    return next(robot.app.files.saves.newest_first()).race


def test_the_plain_game_is_one_race_one_by_one(start):
    robot = start()
    assert ticked(robot) == {"game/classic"} and "Family · Automatic · One by one · One race" in robot.words
    race = begun(robot)
    assert (race.rules, race.together, race.cup_race) == (built_in("family"), False, None)


def test_all_together_and_a_cup_are_chosen_from_pictures_and_kept(start):
    Keys(start()).choose("details", "all-together", "cup")
    robot = start()
    assert "Family · Automatic · All together · Cup" in robot.words
    race = begun(robot)
    assert (race.together, race.cup_race.races, race.tour) == (True, 4, ())


@pytest.mark.parametrize("count", [2, 12])
def test_one_press_chooses_the_whole_party_for_any_number(start, count):
    robot = start()
    seat(robot, count).choose("game/party")
    assert "The tour · Mini game · All together · Cup" in robot.words
    race = begun(robot)
    assert (race.rules, race.together, race.cup_race.races) == (built_in("farm"), True, 4)
    assert [rules.board.name for rules in race.tour] == ["farm", "seaside", "lake", "fair"]


def test_classic_comes_back_as_it_was_left_after_other_games_and_a_restart(start):
    Keys(start()).choose(
        "details", "mode/manual", "cup", "rules", "set/gentle", "done", "done", "game/little", "game/party"
    )
    robot = start()
    Keys(robot).choose("game/classic")
    assert "Gentle · Manual · One by one · Cup" in robot.words


def test_one_board_can_be_played_alone_in_turns(start):
    robot = start()
    Keys(robot).choose("details", "rules", "shelf/places", "set/lake", "done", "done")
    race = begun(robot)
    assert (race.rules, race.together, race.cup_race) == (built_in("lake"), False, None)
    robot.until(lambda: "Reach a snowman, and throw a snowball at whoever you like." in robot.words)


def test_the_length_of_a_cup_is_set_without_choosing_one_and_outlasts_a_single_race(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("settings", "party", "cup_races", "honks", "leader_spins_faster", "back", "back", "details")
    assert (robot.app.settings.honks, robot.app.settings.leader_spins_faster) == (False, False)
    assert "one-race" in ticked(robot)
    hands.choose("cup", "one-race")
    robot = start()
    Keys(robot).choose("details", "cup")
    assert "5 races for points" in robot.words
    Keys(robot).choose("done")
    assert begun(robot).cup_race.races == 5


def test_about_names_where_to_report_a_fault_only_once_the_metadata_does(start, tmp_path, monkeypatch):
    robot = start()
    Keys(robot).choose("settings", "about")
    assert "Report" not in robot.words
    (folder := tmp_path / "goose_arcade.dist-info").mkdir()
    (folder / "METADATA").write_text("Name: goose-arcade\nProject-URL: Issues, https://goose.test/faults\n")
    monkeypatch.syspath_prepend(tmp_path)
    Keys(robot).choose("back", "about")
    assert "Report a fault at https://goose.test/faults" in robot.words


def test_the_keyboard_on_the_screen_has_digits_and_a_question_mark(start):
    robot = start()
    Keys(robot).choose("card/0", "name", "letter/r", "letter/2", "letter/0", "letter/?", "done")
    assert robot.app.files.family.now.lineup[0].name == "R20?"
