import json
from collections import Counter
from dataclasses import replace

import pytest

from goose_arcade.engine.choice_turns import turn_for
from goose_arcade.engine.rules import EVERY_THROW
from goose_arcade.engine.turns import TurnOptions
from goose_arcade.session.changes import Played, TurnsOpened
from goose_arcade.storage.log import Log
from tests.engine.positions import PLAYERS, play, throwers
from tests.session.playing import play_out, resumed, thrown


@pytest.fixture(autouse=True)
def together(files):
    files.settings.change(together=True)


def throw_all(session, dice=(1, 1)):
    for seat in session.throwers:
        session.throw(seat, dice)


def test_each_throw_is_saved_and_the_round_is_played_as_one(begin, files):
    session, heard = begin(30, 10, 10, rules="party"), []
    session.listen(heard.append)
    session.throw(0, (1, 2))
    session.throw(2, (2, 1))
    assert (session.throwers, list(session.turns), session.alone) == ((1,), [1], False)
    assert session.declared == resumed(files).declared == {0: (1, 2), 2: (2, 1)}
    session.throw(1, (1, 2))
    assert heard == [Played(session.race.steps)]
    assert (throwers(session.race), session.declared, session.turns) == ([1, 2, 0], {}, {})


def test_an_extra_throw_is_made_alone_and_the_rest_of_the_round_follows(begin, files):
    session, heard = begin(20, 3, rules="spanish"), []
    throw_all(session)
    assert (session.alone, session.throwers, session.declared) == (True, (1,), {0: (1, 1)})
    assert resumed(files).race == session.race
    session.listen(heard.append)
    session.throw(1, (1, 1))
    assert [step.before.turn for step in heard[-1].steps] == [1, 0]
    assert (session.alone, session.race.state.squares, session.race.state.round) == (False, (22, 11), 2)


def test_reels_stop_by_themselves_after_ten_seconds_and_keep_a_reel_that_was_stopped(begin):
    session = begin(10, 20, dice_mode="reels")
    turn = session.turns[0]
    session.shown(0)
    session.press(0, 0)
    stopped = turn.reels[0].stop
    session.advance(9.5)
    assert (turn.seconds_left, turn.dice) == (0.5, None)
    session.advance(0.5)
    assert turn.reels[0].stop == stopped
    assert (len(thrown(session)), thrown(session)[0]) == (2, turn.reels.dice)


def test_reels_that_stop_by_themselves_are_fair_dice():
    race, counts = play("party", [10, 20], together=True), Counter()
    for seed in range(3600):
        turn = turn_for(replace(race, seed=seed), 0, TurnOptions("reels"))
        turn.advance(10)
        counts[turn.dice] += 1
    # Chi-squared with 35 degrees of freedom is over 66.6 once in a thousand.
    assert sum((counts[dice] - 100) ** 2 / 100 for dice in EVERY_THROW) < 66.6


@pytest.mark.parametrize(
    "settings",
    [
        {"dice_mode": "reels", "wait_for_press": True},
        {"dice_mode": "reels", "together": False},
        {"dice_mode": "manual"},
    ],
)
def test_some_throws_have_no_time_limit(begin, settings):
    session = begin(10, 20, **settings)
    session.advance(1000)
    assert (session.turns[0].seconds_left, session.declared, thrown(session)) == (None, {}, [])


@pytest.mark.parametrize(("mode", "seconds"), [("reels", 10), ("automatic", 4)])
def test_time_stands_still_for_whoever_waits_for_a_shared_button(begin, mode, seconds):
    session = begin(10, 20, dice_mode=mode)
    turn = session.turns[1]
    turn.queued = True
    session.advance(60)
    assert (list(session.declared), turn.seconds_left) == ([0], seconds)
    assert mode == "automatic" or turn.reels[0].position > 0
    turn.queued = False
    session.advance(seconds)
    assert len(thrown(session)) == 2


def test_undo_takes_back_a_half_thrown_round_and_then_whole_ones_and_redo_returns_them(begin, files):
    files.log = Log(log := files.folder / "log", files.disk)
    session = begin(1, 20, 33)
    races = [session.race]
    for _ in range(2):
        throw_all(session)
        races.append(session.race)
    session.throw(1, (2, 2))
    half_thrown = session.race
    for number in (3, 2, 1):
        assert session.to_undo.number == number
        session.undo()
        assert (session.race.state, session.declared) == (races[number - 1].state, {})
    assert session.to_undo is None
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert [line.get("round", "undo") for line in lines] == [1, 1, 1, 2, 2, 2, *["undo"] * 6]
    files.log.close()
    session = resumed(files)
    for number in (1, 2, 3):
        assert session.to_redo.number == number
        session.redo()
    assert (session.race, session.to_redo) == (half_thrown, None)


def test_a_round_that_waits_for_an_extra_throw_is_undone_and_redone_as_one(begin):
    session = begin(20, 3, rules="spanish")
    throw_all(session)
    session.join("Zoe")
    waiting = session.race
    session.undo()
    assert (session.race.steps, session.declared, session.throwers) == ((), {}, (0, 1))
    session.redo()
    assert session.race == waiting


def test_after_an_undo_all_turns_open_afresh(begin):
    session, heard = begin(10, 20), []
    session.press(0, 0)
    session.undo()
    session.listen(heard.append)
    session.open_turns()
    assert heard == [TurnsOpened((session.turns[0], session.turns[1]))]


def test_when_the_last_one_awaited_leaves_the_round_is_played(begin):
    session = begin(1, 20, 33)
    session.throw(0, (1, 1))
    session.join("Zoe")
    session.throw(2, (1, 1))
    session.leave(1)
    assert (session.race.state.squares, session.throwers) == ((3, None, 35, 0), (0, 2, 3))


def test_a_game_with_one_throw_made_is_kept(begin, files):
    session = begin(0, 0)
    session.press(1, 0)
    session.put_away()
    assert list(resumed(files).declared) == [1]


def test_dice_modes_and_computers_mix_and_play_on_for_places(begin):
    modes = ("automatic", "manual", "reels") * 4
    players = [
        replace(player, dice_mode=mode, computer="fair" if seat > 8 else None)
        for seat, (player, mode) in enumerate(zip(PLAYERS, modes, strict=True))
    ]
    session = begin(*[0] * 12, rules="party", players=players)
    assert set(throwers(play_out(session))) == set(range(12))
    session.play_on()
    assert len(play_out(session).state.places) == 3
