from goose_arcade.animation.spiral import CENTRES
from goose_arcade.engine.rules import USUAL_OPENING
from goose_arcade.views.editor import Editor
from goose_arcade.views.play import Play
from tools.robot.hands import Keys, MouseHands, PadHands


def test_a_house_rule_made_by_pad_is_played_after_a_restart(start, manager):
    pad = manager.plug()
    hands = PadHands(start(), pad.simulated)
    hands.choose("rules", "edit", "square/3", "picture", "picture", "go_to", "done", "save")
    hands.choose("letter/o", "letter/m", "letter/a", "done", "done")

    robot = start(dice_mode="manual")
    hands = PadHands(robot, pad.simulated)
    assert "Rules: Oma" in robot.words
    hands.choose("go", "go")
    hands.take_turn((1, 2))
    robot.app.toasts.waiting.clear()
    robot.until(lambda: "crosses the bridge to 10." in robot.words, frames=40)
    assert robot.on(Play).race.state.squares == (10, 0)


def test_the_chooser_warns_of_a_spoilt_evening_and_cures_it_in_one_press(start):
    robot = start()
    keys = Keys(robot)
    keys.choose(*["add", "done"] * 10, "rules", "set/simple")
    robot.until(lambda: "of games end in the first round" in robot.words, frames=500)
    assert "Usually" in robot.words
    keys.choose("cure")
    assert robot.app.files.chosen_rules().opening == USUAL_OPENING
    robot.until(lambda: "These rules play well." in robot.words, frames=500)


def test_rules_that_cannot_be_won_are_explained_and_cannot_be_saved(start, tmp_path):
    robot = start()
    blocked = "".join(f"[squares.{number}]\ngo_to = 0\n" for number in range(30, 41))
    (path := tmp_path / "wall.toml").write_text(blocked)
    robot.window.dispatch_event("on_file_drop", 0, 0, [str(path)])
    robot.frame()
    keys = Keys(robot)
    keys.choose("rules", "edit", "square/41", *["picture"] * 8, "done")
    robot.app.toasts.waiting.clear()
    keys.choose("save")
    robot.on(Editor)
    assert "63 cannot be reached" in robot.words


def test_leaving_the_editor_with_changes_asks_first(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("rules", "edit", "ante", "back", "no")
    assert robot.on(Editor).rules.ante == 1


def test_house_rules_can_be_thrown_away_but_built_in_ones_cannot(start, tmp_path):
    robot = start()
    keys = Keys(robot)
    keys.choose("rules", "edit")
    assert "Throw away" not in robot.words
    keys.choose("ante", "save", "done", "edit", "discard", "no")
    assert (tmp_path / "data" / "rules" / "our-rules.toml").exists()
    keys.choose("discard", "yes")
    assert not list((tmp_path / "data" / "rules").iterdir())
    assert start().app.files.chosen_rules().name == "Family"


def test_the_rules_card_ends_with_the_story_of_the_game(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("rules", "read")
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
    assert "Rules: Friend’s {rules}" in robot.words
    assert start().app.files.chosen_rules().geese == {7}


def test_the_rules_card_and_the_squares_are_told_from_the_loaded_rules(start):
    robot = start()
    keys = Keys(robot)
    keys.choose("rules", "set/french", "read")
    assert "19 · Inn\nMiss 2 turns." in robot.words
    keys.choose("point")
    keys.go_to("square/42")
    assert "42 · Maze\nGo back to 30." in robot.words


def test_pointing_at_a_square_in_play_explains_it(start):
    robot = start(players=2)
    MouseHands(robot).point_at(CENTRES[31])
    assert "31 · Well: Miss 3 turns." in robot.words
