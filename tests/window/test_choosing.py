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
    assert ticked(robot) == {"one-by-one", "mode/automatic", "one-race"}
    race = begun(robot)
    assert (race.together, race.cup_race) == (False, None)


def test_all_together_and_a_cup_are_chosen_from_pictures_and_kept(start):
    Keys(start()).choose("all-together", "cup")
    robot = start()
    assert ticked(robot) == {"all-together", "mode/automatic", "cup"}
    race = begun(robot)
    assert (race.together, race.cup_race.races) == (True, 4)


@pytest.mark.parametrize(("count", "offered"), [(5, False), (6, True)])
def test_the_party_game_is_offered_from_six_players(start, count, offered):
    robot = start()
    seat(robot, count)
    assert ("Party game" in robot.words) == offered


def test_one_press_chooses_the_whole_party_game(start):
    robot = start()
    seat(robot, 12).choose("party")
    assert ticked(robot) == {"all-together", "mode/reels", "cup"}
    assert "Rules: Party" in robot.words
    race = begun(robot)
    assert (race.rules, race.together, race.cup_race.races) == (built_in("party"), True, 4)


def test_the_way_back_to_the_plain_game_stays_when_the_guests_have_gone(start):
    robot = start()
    plain = robot.app.settings
    seat(robot, 6).choose("party")
    hands = seat(robot, 2)
    assert "Plain game" in robot.words
    hands.choose("party")
    assert robot.app.settings == plain
    assert "Party" not in robot.words


def test_the_length_of_a_cup_is_set_without_choosing_one_and_outlasts_a_single_race(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("settings", "party", "cup_races", "honks", "leader_spins_faster", "back", "back")
    assert (robot.app.settings.honks, robot.app.settings.leader_spins_faster) == (False, False)
    assert "one-race" in ticked(robot)
    hands.choose("cup", "one-race")
    robot = start()
    Keys(robot).choose("cup")
    assert "5 races for points" in robot.words
    assert begun(robot).cup_race.races == 5
