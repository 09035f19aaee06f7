import json
from datetime import UTC, datetime, timedelta
from unittest.mock import ANY

import pytest

from goose_arcade.engine.family import Family
from goose_arcade.engine.players import Player
from goose_arcade.language.catalogue import languages
from goose_arcade.language.names import goose_names
from goose_arcade.session import Lineup
from goose_arcade.views.naming import Naming
from goose_arcade.views.play import Play
from goose_arcade.views.setup import Setup
from tests.window.games import lineup, play_from
from tools.robot.hands import Keys, MouseHands, RealKeys

pytestmark = pytest.mark.usefixtures("undrawn")


def rename(hands, seat, name):
    hands.choose(f"card/{seat}", "name")
    hands.type(name)
    hands.press("confirm")


def test_setup_greets_two_geese(start):
    robot = start()
    assert "Welcome! Who is playing?" in robot.words
    assert lineup(robot) == ["Waddles", "Honkers"]


def test_names_keep_accents_spaces_braces_and_bound_keys(start):
    robot = start()
    rename(Keys(robot), 0, "Zoe\u0308 {p} ")
    assert lineup(robot)[0] == "Zoë {p}"
    assert "Zoë {p}" in robot.words


def test_an_empty_doubled_or_long_name_is_explained_in_place(start):
    robot = start()
    hands = Keys(robot)
    rename(hands, 0, "HONKERS")
    assert "“HONKERS” is taken" in robot.words
    hands.press(*["erase"] * 7, "confirm")
    assert "Type a name first." in robot.words
    hands.type("abcdefghijklmnopq")
    assert "1 to 16 letters" in robot.words
    assert robot.on(Naming).text == "abcdefghijklmnop"


def test_choosing_a_taken_colour_swaps_the_two(start):
    robot = start()
    Keys(robot).choose("card/0", "colour/blue")
    assert [player.colour for player in robot.app.files.family.now.lineup] == ["blue", "red"]


def test_a_taken_goose_shows_whose_it_is(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("card/0")
    label = next(written for written in robot.window.canvas.written if written.text == "Honkers")
    assert robot.widget("colour/blue").box.holds(label.box.centre)
    hands.go_to("colour/blue")
    assert "Honkers has this goose" in robot.words
    hands.go_to("colour/green")
    assert "has this goose" not in robot.words


def test_add_a_player_asks_for_the_name_and_adds_nobody_without_one(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("add")
    assert robot.on(Naming).text == "Puddle"
    hands.press("back")
    assert lineup(robot) == ["Waddles", "Honkers"]
    hands.press("confirm", "confirm")
    assert robot.on(Setup).lineup[2:] == (Player("Puddle", "yellow", id=ANY),)


def test_the_first_two_names_replace_the_ready_made_geese_and_the_second_may_stay(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("add", "name/Mum")
    assert "Who else is playing?" in robot.words
    hands.press("back")
    assert lineup(robot) == ["Mum", "Honkers"]
    hands.choose("add", "name/Dad", "add", "name/Uncle")
    assert [player.name for player in robot.on(Setup).lineup] == ["Mum", "Dad", "Uncle"]


def test_a_letter_that_steers_begins_no_name(start):
    robot = start(keys={"left": "A"})
    Keys(robot).type("a")
    assert robot.on(Setup).menu.focus == "settings"


@pytest.mark.parametrize("in_mid_game", [False, True])
def test_the_last_of_a_long_bench_can_join(start, in_mid_game):
    robot = start()
    hands = Keys(robot)
    bench = tuple(Player(f"Cousin {number:02}", "teal") for number in range(40))
    robot.app.files.family.change(lambda family: Family((Player("Ann", "red"), Player("Bob", "blue")), bench))
    if in_mid_game:
        play = play_from(robot, 10, 20)
        hands.press("pause")
        hands.choose("players")
    robot.frame()
    hands.choose("bench", "page-on", "page-on", "bench/Cousin 39", "bench/Cousin 30", "back")
    assert lineup(robot) == ["Ann", "Bob", "Cousin 39", "Cousin 30"]
    if in_mid_game:
        assert [player.name for player in play.race.present] == lineup(robot)


def test_the_dice_mode_is_chosen_from_pictures_and_is_the_one_in_settings(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("details", "mode/reels")
    assert "Stop two spinning reels" in robot.words
    hands.choose("done", "settings")
    assert robot.widget("dice_mode").value == "reels"
    hands.choose("dice_mode", "back", "details")
    assert robot.widget("mode/automatic").choice.chosen
    assert not robot.widget("mode/reels").choice.chosen


def test_changing_the_list_takes_the_order_back(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("go")
    assert "Start game" in robot.words
    hands.choose("add", "done")
    assert "Start game" not in robot.words
    assert "Determine order" in robot.words


def test_a_press_in_the_same_frame_as_a_removal_meets_the_new_list(start):
    robot = start()
    keys = Keys(robot)
    keys.choose(*["add", "done"] * 4, "go", "card/0", "leave")
    keys.choose("go", "card/0")
    keys.go_to("leave")
    for name in ("ENTER", "ESCAPE", "ENTER"):
        keys.queue(name)
    robot.frame()
    assert len(robot.on(Setup).lineup) == 4
    assert "Start game" in robot.words


def test_the_game_is_played_in_the_order_that_was_shown(start):
    robot = start(seed=5)
    hands = Keys(robot)
    hands.choose(*["add", "done"] * 3, "go")
    robot.wait(4)
    names = (written for written in robot.window.canvas.written if written.text in lineup(robot))
    shown = [written.text for written in sorted(names, key=lambda written: written.box.x)]
    hands.choose("go")
    assert [player.name for player in robot.on(Play).race.players] == shown != lineup(robot)


def test_two_players_cannot_be_removed(start):
    robot = start()
    Keys(robot).choose("card/0", "leave")
    assert len(lineup(robot)) == 2
    assert "A game needs two players." in robot.words


def test_who_sits_out_waits_on_the_bench_and_can_be_forgotten(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("add", "done")
    rename(hands, 2, "Ann")
    hands.choose("leave")
    assert "Ann" not in lineup(robot)
    hands.choose("bench", "bench/Ann")
    assert "Ann" in lineup(robot)
    robot.on(Setup)
    hands.choose("family", "forget", "forget/Ann", "yes", "back")
    assert "Ann" not in robot.words
    assert not start().app.files.family.now.named("Ann")


def test_settings_apply_at_once_and_are_kept(start):
    robot = start()
    hands = Keys(robot)
    hands.choose("settings")
    hands.press("left", "left")
    hands.choose(*["language"] * ((languages().index("nl") - languages().index("en")) % len(languages())))
    assert "Instellingen" in robot.words
    robot = start()
    assert (robot.app.settings.sound_volume, robot.app.settings.language) == (60, "nl")
    assert "Instellingen" in robot.words


def test_flags_leave_the_stored_settings_alone(start, tmp_path):
    hands = Keys(start(dice_mode="reels", pace="fast"))
    hands.choose("settings", "pure_skill")
    stored = json.loads((tmp_path / "data" / "settings.json").read_text())
    assert (stored["pure_skill"], stored["dice_mode"], stored["pace"]) == (True, "automatic", "normal")


def test_a_slider_follows_the_mouse(start):
    robot = start()
    hands = MouseHands(robot)
    hands.choose("settings")
    hands.point_at(robot.widget("music_volume").track.at(0.3, 0.5))
    hands.press("confirm")
    assert robot.app.settings.music_volume == 30
    robot.window.dispatch_event("on_mouse_drag", robot.window.width, 0, 1, 0, 1, 0)
    robot.frame()
    assert robot.app.settings.music_volume == 100


def test_damaged_settings_are_set_aside_with_a_notice(start, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"pace": ')
    assert "settings.json.damaged-1" in start().words


def test_escape_and_enter_never_quit(start):
    robot = start()
    RealKeys(robot).press("back", "back", "confirm")
    robot.on(Setup)


def test_a_double_click_does_not_reach_the_next_screen(start):
    robot = start()
    hands = MouseHands(robot)
    hands.choose("details")
    hands.point_at(robot.widget("done").box.at(0.95, 0.4))
    hands.press("confirm", "confirm")
    robot.on(Setup)
    robot.wait(0.5)
    hands.press("confirm")
    assert not robot.navigator.pile


def test_a_new_game_leaves_the_unfinished_one_to_continue(start):
    play_from(start(), 10, 20, throws=[(1, 2)])
    robot = start()
    assert "Continue: Ann and Bob (today" in robot.words
    hands = Keys(robot)
    hands.choose("go", "go")
    hands.take_turn()
    robot = start()
    hands = Keys(robot)
    hands.choose("saves")
    robot.until(lambda: not robot.screen.lively)
    hands.choose(next(widget.key for widget in robot.screen.widgets() if "Ann" in widget.text))
    assert robot.on(Play).race.state.squares == (13, 20)


def test_one_press_goes_on_with_the_latest_game_though_there_are_others(start):
    play_from(start(), 1, 2, throws=[(1, 2)])
    play_from(start(), 10, 20, throws=[(1, 2)])
    robot = start()
    Keys(robot).press("confirm")
    assert robot.on(Play).race.state.squares == (13, 20)


@pytest.mark.parametrize(("hours", "focus"), [(23, "continue"), (25, "go")])
def test_continue_has_the_focus_for_a_day(start, tmp_path, hours, focus):
    play_from(start(), 10, 20, throws=[(1, 2)])
    start()
    (save,) = (tmp_path / "data" / "saves").glob("*.json")
    when = datetime.now(UTC) - timedelta(hours=hours)
    save.write_text(json.dumps(json.loads(save.read_text()) | {"saved": when.isoformat()}))
    robot = start()
    assert robot.on(Setup).menu.focus == focus
    assert "Continue: Ann and Bob" in robot.words


def test_new_game_does_not_lead_straight_back_into_the_old_one(start):
    robot = start()
    play_from(robot, 10, 20, throws=[(1, 2)])
    hands = Keys(robot)
    hands.press("pause")
    hands.choose("more", "new")
    hands.press("confirm", "confirm")
    assert robot.on(Play).race.state.squares == (0, 0)


def test_resume_with_nothing_to_resume_says_so_and_opens_setup(start):
    robot = start(resume=True)
    robot.on(Setup)
    assert "no unfinished game" in robot.words


@pytest.mark.parametrize(("answer", "bench"), [("yes", []), ("no", ["Ann"])])
def test_a_new_name_on_a_card_that_has_played_asks_who_that_is(start, answer, bench):
    robot = start()
    ann = Lineup(robot.app.files).join("Ann")
    play_from(robot, 60, 0, throws=[(1, 2)])
    robot.navigator.new_game()
    keys = Keys(robot)
    keys.choose("card/0", "name")
    keys.type("Anne")
    keys.press("confirm")
    assert "Is Anne the same person as Ann?" in robot.words
    keys.choose(answer, "back")
    family = robot.app.files.family.now
    assert (lineup(robot)[0], family.lineup[0].id == ann.id) == ("Anne", not bench)
    assert [one.name for one in family.bench if one.name != "Bob"] == bench


def test_two_typed_names_are_two_players_after_a_change_of_language_and_with_a_gooses_name(start):
    robot = start()
    robot.app.change(language="nl")
    robot.navigator.new_game()
    assert lineup(robot) == ["Waggel", "Gakkie"]
    keys = Keys(robot)
    for name in (goose_names()[6], "Bob"):
        keys.type(name)
        keys.press("confirm")
    assert lineup(robot) == [goose_names()[6], "Bob"]
