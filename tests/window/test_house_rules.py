from dataclasses import replace

import pytest

from goose_arcade.engine.rules import USUAL_OPENING, Square
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.views.editor import Editor
from goose_arcade.views.play import Play
from tests.engine.positions import FARM
from tools.robot.hands import Keys, MouseHands, PadHands

pytestmark = pytest.mark.usefixtures("undrawn")


def test_a_house_rule_made_by_pad_is_played_after_a_restart(start, manager):
    pad = manager.plug()
    hands = PadHands(start(), pad.simulated)
    hands.choose("details", "rules", "edit", "square/3", "picture", "picture", "go_to", "done", "save")
    hands.choose("letter/o", "letter/m", "letter/a", "done", "done")

    robot = start(dice_mode="manual")
    hands = PadHands(robot, pad.simulated)
    assert "Oma · Manual" in robot.words
    hands.choose("go", "go")
    hands.take_turn((1, 2))
    robot.app.toasts.waiting.clear()
    robot.until(lambda: "crosses the bridge to 10." in robot.words, frames=40)
    assert robot.on(Play).race.state.squares == (10, 0)


def test_the_chooser_warns_of_a_spoilt_evening_and_the_editor_cures_it_in_one_press(start):
    robot = start()
    keys = Keys(robot)
    keys.choose(*["add", "done"] * 10, "details", "rules", "shelf/others", "set/simple")
    robot.until(lambda: "of games end in the first round" in robot.words, frames=500)
    assert " min" in robot.words and "Chance to win" not in robot.words
    keys.choose("edit")
    robot.until(lambda: "of games end in the first round" in robot.words, frames=500)
    keys.choose("cure")
    robot.until(lambda: "These rules play well." in robot.words, frames=500)
    keys.choose("save", "done")
    assert robot.app.files.chosen_rules().opening == USUAL_OPENING


def test_house_rules_move_to_another_board_with_eggs_and_tricks_and_trying_a_short_one_loses_nothing(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "rules", "edit", "the-place", "board")
    assert (robot.on(Editor).rules.finish, 58 in robot.screen.rules.squares) == (30, False)
    keys.choose("board", "eggs", "done", "square/3", "tricks", "wave", "sand", "done", "done", "save", "done")
    ours, usual = start().app.files.chosen_rules(), built_in("family")
    assert (ours.board.name, ours.eggs, ours.sand) == ("lake", 1, {3})
    assert ours.squares == {**usual.squares, 3: Square(wave=1)}


def test_rules_that_cannot_be_won_are_explained_and_cannot_be_saved(start, tmp_path):
    robot = start()
    blocked = "".join(f"[squares.{number}]\ngo_to = 0\n" for number in range(30, 41))
    (path := tmp_path / "wall.toml").write_text(blocked)
    robot.window.dispatch_event("on_file_drop", 0, 0, [str(path)])
    robot.frame()
    keys = Keys(robot)
    keys.choose("details", "rules", "edit", "square/41", *["picture"] * 8, "done")
    robot.app.toasts.waiting.clear()
    keys.choose("save")
    robot.on(Editor)
    assert "63 cannot be reached" in robot.words


def test_leaving_the_editor_with_changes_asks_first(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "rules", "edit", "ante", "back", "no")
    assert robot.on(Editor).rules.ante == 1


def test_house_rules_can_be_thrown_away_but_built_in_ones_cannot(start, tmp_path):
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "rules", "edit")
    assert "Throw away" not in robot.words
    keys.choose("ante", "save", "done", "edit", "discard", "no")
    assert (tmp_path / "data" / "rules" / "our-rules.toml").exists()
    keys.choose("discard", "yes")
    assert [path.name for path in (tmp_path / "data" / "rules").iterdir()] == ["our-rules.toml.bak"]
    assert start().app.files.chosen_rules().name == "Family"


def test_the_rules_card_ends_with_the_story_of_the_game(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "rules", "read")
    assert "58 · Death" in robot.words
    keys.press("confirm")
    assert "late 16th century" in robot.words


def test_a_dropped_rule_file_is_imported_and_a_bad_one_names_its_mistake(start, tmp_path):
    robot = start()
    (good := tmp_path / "friend.toml").write_text('name = "Friend’s {rules}"\ngeese = [7]', "utf-16")
    (bad := tmp_path / "bad.toml").write_text("gese = [7]")
    robot.window.dispatch_event("on_file_drop", 0, 0, [str(bad), str(good)])
    robot.frame()
    assert "bad.toml: gese is not a known key. Use geese." in robot.words
    assert "Friend’s {rules} · Automatic" in robot.words
    assert start().app.files.chosen_rules().geese == {7}


def test_the_rules_card_and_the_squares_are_told_from_the_loaded_rules(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "rules", "shelf/others", "set/french", "read")
    assert "19 · Inn\nMiss 2 turns." in robot.words
    keys.choose("point")
    keys.go_to("square/42")
    assert "42 · Maze\nGo back to 30." in robot.words


def test_pointing_at_a_square_in_play_explains_it(start):
    robot = start(players=2)
    MouseHands(robot).point_at(FARM.centres[31])
    assert "31 · Well: Miss 3 turns." in robot.words


DUCK_POND = '# From the lid\nname = "Oma"\n\n[squares.13]\nname = "Duck pond"\npicture = "well"\nwait = 2\n'


@pytest.fixture
def typed(tmp_path):
    (folder := tmp_path / "data" / "rules").mkdir(parents=True)
    (folder / "oma.toml").write_text(DUCK_POND)
    return folder / "oma.toml"


def test_changing_a_picture_keeps_what_was_set_and_a_square_can_be_named(start, typed):
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "rules", "shelf/own", "set/oma.toml", "edit", "square/13")
    keys.press("right", *["left"] * 5, *["right"] * 4)
    assert robot.on(Editor).rules.square(13) == Square(name="Duck pond", picture="well", wait=2)
    keys.choose("name")
    keys.type("moat")
    keys.choose("done", "done", "save", "done")
    assert typed.read_text() == DUCK_POND.replace("Duck pond", "moat")


def test_the_chooser_throws_a_typed_file_away_and_says_where_its_copy_is(start, typed):
    robot = start()
    Keys(robot).choose("details", "rules", "shelf/own", "set/oma.toml", "discard", "yes")
    assert {path.name: path.read_text() for path in typed.parent.iterdir()} == {"oma.toml.bak": DUCK_POND}
    assert "A copy stays in the rules folder, as oma.toml.bak." in robot.words
    assert "Oma" not in robot.words.splitlines()


def test_rules_from_outside_the_folder_keep_their_comments_and_description(start, tmp_path):
    text = f'description = "Sundays"\nante = 1\n{DUCK_POND}'
    (outside := tmp_path / "lid.toml").write_text(text)
    robot = start()
    robot.app.files.flagged_rules = robot.app.files.rule_folder.find(str(outside))
    Keys(robot).choose("details", "rules", "edit", "ante", "save", "done")
    assert (tmp_path / "data" / "rules" / "oma.toml").read_text() == text.replace("ante = 1", "ante = 2")
    assert outside.read_text() == text


def test_a_description_made_in_spanish_is_dutch_in_dutch(start):
    Keys(start(language="es")).choose("details", "rules", "edit", "ante", "save", "done")
    robot = start(language="nl")
    Keys(robot).choose("details", "rules")
    assert "Huisregels, op basis van ‘Familie’." in robot.words


@pytest.mark.parametrize(
    ("name", "says", "changes", "presses", "one_die_from", "targets"),
    [
        ("dutch", "maze to 37 or 39", ["target/42"], 9, None, (37, 0)),
        ("dutch", "maze to 37 or 39", ["target/42"] * 2, 10, None, (39, 0)),
        ("spanish", "one die, Death to 1", ["dice", "target/58"], 9, 0, (30, 1)),
    ],
)
def test_a_set_is_made_like_the_box_in_a_few_presses(
    start, name, says, changes, presses, one_die_from, targets
):
    robot = start()
    Keys(robot).choose("details", "rules", "shelf/others", f"set/{name}")
    assert says in robot.words
    keys = Keys(robot)
    keys.choose("box", *changes, "save")
    assert keys.presses == presses
    ours, usual = start().app.files.chosen_rules(), built_in(name)
    maze, death = (replace(usual.square(at), go_to=to) for at, to in zip((42, 58), targets, strict=True))
    assert replace(ours, name=usual.name, description=usual.description) == replace(
        usual, one_die_from=one_die_from, squares={**usual.squares, 42: maze, 58: death}
    )


def test_a_square_shows_only_the_ways_out_that_apply(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("details", "rules", "edit")
    for square, fewer_turns, ways_out in ((6, 0, set()), (19, 0, {"rescue"}), (52, 4, {"rescue", "escape"})):
        keys.choose(f"square/{square}")
        keys.go_to("wait")
        keys.press(*["left"] * fewer_turns)  # Below 0 comes "Until freed".
        keys.choose("more")
        assert {widget.key for widget in robot.screen.widgets()} & {"rescue", "escape"} == ways_out
        keys.choose(*sorted(ways_out), "done", "done")
    inn, jail = map(robot.on(Editor).rules.square, (19, 52))
    assert (inn.rescue, jail.rescue, jail.escape) == ("landing", "passing", 6)


def test_one_die_near_the_end_and_a_goose_with_a_toll_are_saved(start):
    keys = Keys(start())
    keys.choose("details", "rules", "edit", "the-dice", "dice", "dice", "one_die_from", *["dice"] * 3, "done")
    keys.choose("square/9", "picture", "pay", "done", "save", "done")
    rules = start().app.files.chosen_rules()
    assert (rules.one_die_from, 9 in rules.geese, rules.square(9)) == (
        61,
        True,
        Square(picture="bridge", pay=1),
    )


def test_a_ready_made_forfeit_is_given_and_taken_away(start):
    robot = start(language="de")
    keys = Keys(robot)
    keys.choose("details", "rules", "edit", "square/3", "forfeit", "forfeit/0")
    assert robot.on(Editor).rules.square(3) == Square(forfeit="Sing a song")
    keys.choose("forfeit", "none")
    assert robot.on(Editor).rules == built_in("family")


def test_down_leads_from_a_pages_rows_to_its_foot_and_a_click_opens_another_square(start):
    robot = start()
    keys, mouse = Keys(robot), MouseHands(robot)
    keys.choose("details", "rules", "edit")
    keys.press(*["down"] * 6)
    assert robot.screen.menu.focus in ("back", "save")
    keys.choose("square/9")
    keys.press(*["down"] * 4)
    assert robot.screen.menu.focus == "done"
    mouse.point_at(FARM.centres[31])
    mouse.press("confirm")
    assert "31 · Well" in robot.words


def test_a_one_die_game_with_forfeits_made_by_pad_is_played_after_a_restart(start, manager):
    pad = manager.plug()
    hands = PadHands(start(), pad.simulated)
    hands.choose(
        "details", "rules", "edit", "the-dice", "dice", "done", "square/3", "forfeit", "forfeit/0", "done"
    )
    hands.choose("square/4", "forfeit", "own", "letter/h", "letter/o", "letter/p", "done", "done")
    hands.choose("save", "done", "done")

    robot = start(dice_mode="manual")
    hands = PadHands(robot, pad.simulated)
    hands.choose("go", "go")
    play = robot.on(Play)
    for face, forfeit in ((3, "Sing a song"), (4, "Hop")):
        hands.take_turn((face,))
        robot.until(lambda: play.presenter.forfeit)
        robot.wait(10)
        assert forfeit in robot.words.splitlines()
        hands.press("confirm")
        robot.until(lambda: not play.presenter.forfeit, frames=5)
    assert play.race.state.squares == (3, 4)
    for face in (6, 2):  # The goose on 9 carries on by one die's six.
        hands.take_turn((face,))
    assert play.race.state.squares == (15, 12)
