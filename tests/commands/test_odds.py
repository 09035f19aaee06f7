import json
import re

import pytest

from goose_arcade.commands import odds


def test_the_json_has_the_shares_the_length_and_their_margins(run):
    data = json.loads(run("odds --rules dutch --players 2 --games 2000 --seed 1 --json").out)
    assert (data["games"], data["cut_off"], data["unfinished"], data["first_round"]) == (2000, 2000, 0, 0)
    assert sum(data["wins"]) + data["draw"] == pytest.approx(1)
    assert data["draw"] == pytest.approx(0.228, abs=2 * data["margin"]["draw"])
    assert data["throws"] == pytest.approx(29.203, abs=2 * data["margin"]["throws"])
    assert data["margin"]["wins"] == pytest.approx([0.022, 0.022], abs=0.001)


def test_a_seed_gives_the_same_figures_each_time(run):
    first, again, other = (run(f"odds --games 50 --json --seed {seed}").out for seed in (1, 1, 2))
    assert first == again != other


def test_the_report_warns_of_a_spoilt_evening_and_names_the_cure(run):
    status, out, _ = run("odds --rules simple --players 12 --games 300 --seed 1")
    assert (status, out.count("Player "), out.count(" ± ")) == (0, 12, 17)
    assert out.endswith("of games end in the first round.\n> Add the opening throws\n")


def test_one_game_is_enough_for_a_report(run):
    assert "Games played: 1\n" in run("odds --games 1").out


def test_progress_goes_to_stderr_and_leaves_the_json_clean(run, monkeypatch):
    monkeypatch.setattr(odds, "PROGRESS_SECONDS", -1)
    result = run("odds --games 3 --json")
    assert (json.loads(result.out)["games"], result.err.splitlines()[-1]) == (3, "Games played: 3 / 3")


def test_the_odds_tell_how_many_throws_go_nowhere(run):
    line = "odds --players 12 --games 200 --seed 1"
    assert json.loads(run(f"{line} --json").out)["nowhere"] == pytest.approx(0.30, abs=0.02)
    assert re.search(r"^(29|30|31)% of throws go nowhere.$", run(line).out, re.MULTILINE)


def test_all_together_a_game_takes_far_fewer_minutes(run):
    line = "odds --rules party --players 12 --games 200 --seed 1"
    turns, rounds = (
        int(re.search(r"Usually (\d+)", run(line + flag).out)[1]) for flag in ("", " --together")
    )
    assert rounds < turns / 3
