import pytest

from goose_arcade.controls.press import KEYBOARD, Press
from goose_arcade.render import system_fonts
from goose_arcade.views.naming import Naming
from tests.window.games import lineup
from tools.robot.hands import Keys

FAMILY = "👨\u200d👩\u200d👧"


@pytest.fixture
def robot(start):
    robot = start()
    Keys(robot).choose("card/0", "name")
    return robot


def paste(robot, text):
    robot.app.devices.send(Press("paste", KEYBOARD, robot.now, text=text))
    robot.frame()


@pytest.mark.parametrize("name", ["Tante Annemarie", "علی\u200cرضا 🪿", FAMILY * 16], ids=ascii)
def test_a_typed_name_is_whole_the_next_evening(robot, start, name):
    Keys(robot).type(name)
    Keys(robot).press("confirm")
    assert lineup(start())[0] == name


def test_a_pasted_name_is_put_on_one_line(robot):
    paste(robot, " Abuela\r\nCarmen\n")
    Keys(robot).press("confirm")
    assert lineup(robot)[0] == "Abuela Carmen"


@pytest.mark.parametrize(("clipboard", "complaint"), [("honk " * 999, "1 to 16"), ("\n", "no text")], ids=len)
def test_a_paste_that_makes_no_name_is_explained_and_changes_nothing(robot, clipboard, complaint):
    Keys(robot).type("Ann")
    paste(robot, clipboard)
    assert complaint in robot.words
    assert robot.on(Naming).text == "Ann"


def test_erasing_takes_a_whole_character(robot):
    paste(robot, "A" + FAMILY)
    Keys(robot).press("erase")
    assert robot.on(Naming).text == "A"


def test_a_letter_that_no_font_has_is_kept_and_said_so(robot):
    system_fonts.installed.wait()
    Keys(robot).type("A\U000dfffd")
    assert "no font" in robot.words
    assert robot.on(Naming).text == "A\U000dfffd"
    Keys(robot).press("erase")
    assert "no font" not in robot.words
