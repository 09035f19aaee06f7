from dataclasses import replace

import pytest

from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.session import Session
from goose_arcade.session.changes import Played, Rewound, TurnsOpened
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import PLAYERS
from tests.session.playing import play_out, play_until, thrown

COMPUTERS = [replace(player, computer="fair") for player in PLAYERS]


def stored(files):
    return next(StoredFiles(files.folder, {}).saves.newest_first())


@pytest.mark.parametrize("mode", ["automatic", "manual", "reels"])
def test_twelve_people_play_to_a_winner_who_is_recorded(begin, files, mode):
    race = play_out(begin(*[0] * 12, dice_mode=mode))
    assert race.state.squares[race.state.winner] == 63
    assert files.family.now.score(race.players[race.state.winner].name) == (1, 1)


def test_dice_modes_and_computers_mix_and_people_come_go_and_undo(begin, files):
    modes = ("automatic", "manual", "reels")
    players = [*(replace(p, dice_mode=mode) for p, mode in zip(PLAYERS, modes, strict=False)), COMPUTERS[3]]
    session = begin(0, 0, 0, 0, rules="gentle", players=players)
    play_until(session, lambda: len(thrown(session)) == 4)
    session.join("Zoe")
    session.leave(0)
    play_until(session, lambda: len(thrown(session)) == 6)
    session.undo()
    assert stored(files).race == session.race
    race = play_out(session)
    assert {step.before.turn for step in race.throws} == {0, 1, 2, 3, 4}
    assert race.state.squares[0] is None


@pytest.mark.parametrize("mode", ["automatic", "reels"])
def test_computers_play_the_same_game_at_any_frame_rate(begin, mode):
    games = [play_out(begin(0, 0, 0, players=COMPUTERS, dice_mode=mode), frame=f) for f in (1 / 20, 1 / 144)]
    assert games[0].steps == games[1].steps


def test_left_alone_automatic_dice_play_on_unless_they_wait_for_a_press(begin):
    assert play_out(begin(0, 0), frame=1, presses=False).state.winner is not None
    waiting = begin(0, 0, wait_for_press=True)
    waiting.advance(1000)
    assert not thrown(waiting)


def test_a_throw_is_saved_before_listeners_hear_of_it(begin, files):
    session, heard = begin(10, 20), []
    session.listen(lambda change: heard.append((type(change), session.race.state.squares, session.saved)))
    session.throw(0, (1, 2))
    session.open_turns()
    session.open_turns()
    session.undo()
    assert heard == [(Played, (13, 20), True), (TurnsOpened, (13, 20), True), (Rewound, (10, 20), True)]


def test_only_a_seat_that_may_throw_can(begin):
    session = begin(10, 20)
    session.press(1, 0)
    with pytest.raises(IllegalMoveError):
        session.throw(1, (1, 2))
    assert not thrown(session)


def test_a_half_made_throw_outlasts_a_new_name_or_delay_but_not_a_new_level(begin, files):
    session = begin(10, 20, dice_mode="reels")
    turn = session.turns[0]
    session.rename(0, "Anne")
    files.settings.change(delay_ms=100)
    session.open_turns()
    assert (session.turns[0], turn.options.delay) == (turn, 0.1)
    session.change_player(0, replace(session.players[0], level="gosling"))
    session.open_turns()
    assert session.turns[0].reels[0].face_seconds == 0.3


def test_hidden_reels_skip_by_the_games_own_seed(begin):
    def positions(seed):
        session = begin(10, 20, dice_mode="reels", seed=seed)
        for _ in range(9):
            session.hide(0)
        return [reel.position for reel in session.turns[0].reels]

    assert positions(1) == positions(1) != positions(2)


def test_a_resumed_game_goes_on_as_it_would_have(begin, files):
    session = begin(0, 0, 0)
    play_until(session, lambda: len(thrown(session)) == 5)
    save = stored(files)
    assert play_out(Session(files, save.race, save.name)).steps == play_out(session).steps
