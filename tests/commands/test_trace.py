import json
import re
from pathlib import Path

import pytest


def lines(result):
    assert (result.status, result.err) == (0, "")
    return [json.loads(line) for line in result.out.splitlines()]


def test_a_json_line_has_the_state_after_the_turn_has_passed_on(run):
    assert run("trace --rules family --players 2 --json 3+6").out == (
        '{"player": 0, "dice": [3, 6], "squares": [26, 0], "next": 1, '
        '"winner": null, "draw": false, "pot": 0, "throw": 1}\n'
    )


def test_each_throw_belongs_to_whoever_throws_next(run):
    assert [line["player"] for line in lines(run("trace --from 17,0 --json 1+1 1+1 1+1 1+1"))] == [0, 1, 1, 0]


def test_the_last_line_has_the_winner_and_what_was_played_for(run):
    (line,) = lines(run("trace --rules stakes --from 60,0,0 --json 1+2"))
    assert (line["next"], line["winner"], line["draw"], line["pot"]) == (None, 0, False, 3)


def test_a_draw_has_no_winner(run):
    line = lines(run("trace --rules simple --from 60,60 --json 1+1 1+1"))[-1]
    assert (line["next"], line["winner"], line["draw"]) == (None, None, True)


def test_without_json_each_throw_is_told_on_a_line(run):
    assert run("trace 1+2 3+3").out.splitlines() == [
        "Player 1 throws 1 and 2. Player 1 hops to 3.",
        "Player 2 throws 3 and 3. Player 2 hops to 6. Player 2 crosses the bridge to 12.",
    ]


def test_throws_may_have_spaces_and_stand_between_the_flags(run):
    result = run(["trace", "6", "+", "3", "--json", "1+2 2 + 2", "--from", "0, 1"])
    assert [line["dice"] for line in lines(result)] == [[6, 3], [1, 2], [2, 2]]


@pytest.mark.parametrize("by_path", [True, False])
def test_house_rules_are_found_by_path_and_in_the_data_folder(run, tmp_path, by_path):
    (tmp_path / "rules").mkdir()
    (path := tmp_path / "rules" / "our rules.toml").write_text("[squares.5]\ngo_to = 40")
    (line,) = lines(run(["trace", "--rules", str(path) if by_path else "our rules", "--json", "2+3"]))
    assert line["squares"] == [40, 0]


def test_the_throws_before_a_bad_one_are_still_told(run):
    result = run("trace --from 60,0 --json 1+2 1+1")
    assert (result.status, json.loads(result.out)["winner"]) == (2, 0)
    assert result.err == "goose-arcade: The game is over before 1+1. Leave that throw out.\n"


def test_the_examples_in_the_manual_print_what_it_says(run):
    manual = (Path(__file__).parents[2] / "docs" / "commands.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ goose-arcade (.+)\n([^$`]+)", manual, re.MULTILINE)
    assert examples
    assert [(line, run(line).out) for line, _ in examples] == examples


def test_all_together_the_lines_have_the_round_and_who_moves_next(run):
    out = run("trace --together --rules party --from 30,10,10 --json 1+2 1+2 1+2 1+1").out
    lines = [json.loads(line) for line in out.splitlines()]
    told = [(line["player"], line["round"], line["next"]) for line in lines]
    assert told == [(1, 1, 2), (2, 1, 0), (0, 1, 1), (1, 2, 2)]
    assert lines[-1]["squares"] == [33, 16, 15]


BOX = """one_die_from = 10
geese = [3]
[squares.3]
pay = 1
[squares.6]
forfeit = "Sing {a} song"
[squares.10]
picture = "well"
hold = true
rescue = "passing"
escape = 6
"""


@pytest.fixture
def box(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("box.toml").write_text(BOX, encoding="utf-8")
    return lambda flags: run(f"trace --rules box.toml {flags}")


def test_the_rules_of_a_printed_box_are_told(box):
    assert box("--from 8,0 1+1 1+2 5 3+3").out.splitlines() == [
        "Player 1 throws 1 and 1. Player 1 hops to 10. Player 1 falls in the well and needs a 6 to get out.",
        "Player 2 throws 1 and 2. Player 2 hops to 3. Player 2 pays 1 coin into the pot. "
        "Player 2 flies on with the goose to 6. A forfeit for Player 2: “Sing {a} song”",
        "Player 1 throws 5. No 6, so Player 1 has to stay.",
        "Player 2 throws 3 and 3. Player 2 hops to 12. Player 2 sets Player 1 free in passing.",
    ]


def test_one_die_is_one_number(box):
    assert [line["dice"] for line in lines(box("--from 20,0 --json 4 1+1"))] == [[4], [1, 1]]


@pytest.mark.parametrize(("flags", "cure"), [("--from 20,0 1+2", "one face"), ("4", "two faces")])
def test_the_wrong_number_of_dice_is_refused(box, flags, cure):
    result = box(flags)
    assert result.status == 2 and cure in result.err


def test_a_round_is_played_out_with_the_winner_named_from_the_first_arrival(run):
    found = lines(run("trace --rules gentle --together --from 55,60,56,40 --json 1+1 4+4 3+4 1+1"))
    assert [(line["winner"], line["next"]) for line in found] == [(None, 0), (0, 2), (0, 1), (0, None)]
    assert found[-1]["squares"] == [63, 62, 63, 39]


def test_eggs_and_picks_are_written_after_the_dice_and_show_in_the_lines(run):
    found = lines(run("trace --rules lake --from 3,20,30 --json 3+3E@1 2@0 1+1"))
    assert [(line["eggs"], line["egg"], line.get("target")) for line in found] == [
        ([0, 1, 1], True, 1), ([0, 1, 1], False, None), ([0, 1, 1], False, None),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("throws", "cause"),
    [
        ("1+1e 1+1 1+1e", "needs an egg"),
        ("3+3@0", "no rival"),
        ("3+3@2", "no rival"),
        ("3+3!", "not a throw"),
    ],
)
def test_an_egg_that_is_lacking_or_a_target_that_is_no_rival_is_an_error(run, throws, cause):
    result = run(f"trace --rules lake --from 3,20 {throws}")
    assert result.status == 2 and cause in result.err


def test_a_familys_own_file_with_the_name_of_a_place_is_the_one_that_is_meant(run, tmp_path):
    assert lines(run("trace --rules garden --json 2"))[0]["squares"] == [2, 0]
    (tmp_path / "rules").mkdir()
    (tmp_path / "rules" / "garden.toml").write_text("[squares.5]\ngo_to = 40")
    assert lines(run("trace --rules garden --json 2+3"))[0]["squares"] == [40, 0]


def test_the_tour_cannot_go_with_other_rules(run):
    result = run("--tour --rules family")
    assert result.status == 2 and "--tour" in result.err
