import json
from dataclasses import replace
from datetime import UTC, datetime

import pytest

from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.session import Session
from goose_arcade.session.unfinished import Unfinished
from goose_arcade.storage.log import Log
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import PLAYERS, house
from tests.session.playing import play_out, resumed

NINE = (4, 5)  # wins at once under the simple rules


def by_name(session, by_seat):
    return {session.players[seat].name: value for seat, value in by_seat.items()}


def throw(session, *throws):
    for dice in throws:
        session.throw(session.throwers[0], dice)
    return session


def cups(files, name):
    family = StoredFiles(files.folder, {}).family.now
    return family.cups_won(family.named(name).id)


@pytest.fixture
def won(begin):
    """The first of two races is over: Ann won, ahead of Bob, and then Cat and Dan side by side."""
    return throw(begin(60, 30, 10, 10, rules="simple", races=2), (1, 2))


def test_a_single_race_has_no_cup_and_no_next_race(begin):
    session = throw(begin(60, 0), (1, 2))
    assert (session.cup, session.has_next_race) == (None, False)
    with pytest.raises(IllegalMoveError):
        session.next_race(2)


def test_a_race_gives_a_point_for_each_goose_behind_and_the_winner_three_more(won):
    cup = won.cup
    assert (cup.before, cup.after) == (dict.fromkeys(range(4), 0), {0: 6, 1: 2, 2: 0, 3: 0})
    assert (cup.places, cup.leader, cup.over, cup.winners) == ({0: 1, 1: 2, 2: 3, 3: 3}, 0, False, ())


def test_a_draw_gives_no_bonus(begin):
    assert throw(begin(29, 50, rules="dutch", races=2), (1, 1), (1, 1)).cup.after == {0: 0, 1: 1}


def test_the_next_race_seats_the_fewest_points_first(won):
    session = won.next_race(2)
    assert list(by_name(session, session.cup.before).items()) == [
        ("Cat", 0),
        ("Dan", 0),
        ("Bob", 2),
        ("Ann", 6),
    ]
    assert (session.cup.number, session.cup.after, session.has_next_race) == (2, session.cup.before, False)


def test_a_tie_goes_to_whoever_did_best_in_the_last_race(begin):
    session = throw(throw(begin(0, 0, rules="simple", races=2), NINE).next_race(2), NINE)
    assert by_name(session, session.cup.after) == {"Ann": 4, "Bob": 4}
    assert [session.players[seat].name for seat in session.cup.winners] == ["Bob"]


def test_otherwise_the_cup_is_shared(files):
    rules = house({number: {"go_to": 62} for number in range(2, 12)}, overshoot="lost")
    session = throw(Session.begin(files, rules, PLAYERS[:2], 1, races=2), NINE, NINE)
    session = throw(session.next_race(2), NINE, NINE)
    assert (session.cup.winners, session.cup.leader) == ((0, 1), None)
    assert cups(files, "Ann") == cups(files, "Bob") == 1


def test_a_newcomer_gets_the_fewest_points_and_whoever_comes_back_their_own(begin):
    session = throw(begin(60, 30, 10, rules="simple", races=3), (1, 2)).next_race(2)
    session.leave(0)
    session.join("Zoe")
    session.leave(2)
    session.join("Ann")
    assert by_name(session, session.cup.before) == {"Bob": 1, "Zoe": 1, "Ann": 5}


def test_the_cup_ends_when_one_player_is_left(begin):
    session = throw(begin(0, 0, races=4), (1, 2))
    session.leave(0)
    assert (session.cup.over, session.cup.winners, session.has_next_race) == (True, (1,), False)


@pytest.mark.parametrize(
    ("level", "settings", "spins_at"),
    [
        ("gosling", {}, "goose"),
        ("goose", {}, "gander"),
        ("gander", {}, "gander"),
        ("goose", {"leader_spins_faster": False}, "goose"),
        ("goose", {"dice_mode": "automatic"}, "goose"),
    ],
)
def test_the_leader_spins_one_level_faster(begin, level, settings, spins_at):
    players = [replace(player, level=level) for player in PLAYERS]
    first = begin(60, 0, players=players, races=2, together=True, **{"dice_mode": "reels", **settings})
    assert not any(turn.method.handicapped for turn in first.turns.values())
    session = throw(first, (1, 2), (1, 2)).next_race(2)
    assert [session.method(seat).level for seat in (0, 1)] == [level, spins_at]
    assert [session.method(seat).handicapped for seat in (0, 1)] == [False, spins_at != level]


def test_a_cup_is_kept_between_races_and_before_a_first_throw_and_dropped_at_its_end(won, files):
    won.put_away()
    session = resumed(files)
    assert session.cup == won.cup
    assert Unfinished(files).is_recent(datetime.now(UTC))
    following = session.next_race(2)
    session.put_away()
    following.put_away()
    assert resumed(files).race == following.race
    assert len(files.saves.names()) == 1
    throw(following, NINE).put_away()
    assert len(files.saves.names()) == 1
    following.end()
    assert not files.saves.names()


def test_the_winner_is_recorded_and_undo_strikes_that_out(won, files):
    session = throw(won.next_race(2), (1, 1), (1, 2), (2, 2), NINE)
    assert (cups(files, "Ann"), cups(files, "Bob"), files.family.now.score("Ann")) == (1, 0, (2, 2))
    session.undo()
    assert (cups(files, "Ann"), files.family.now.score("Ann")) == (0, (1, 1))
    session.redo()
    session.rename(3, "Anne")
    assert (files.family.now.named("Ann"), cups(files, "Anne")) == (None, 1)
    assert files.family.now.forgetting(session.players[3]).cups == {}


def test_playing_on_for_places_can_change_who_wins_the_cup(won, files):
    session = throw(won.next_race(2), NINE)
    assert (cups(files, "Cat"), cups(files, "Ann")) == (1, 0)
    session.play_on()
    throw(session, (1, 1), (1, 2), NINE)
    play_out(session)
    assert (cups(files, "Cat"), cups(files, "Ann")) == (0, 1)


def test_two_races_with_the_same_throws_are_two_results(begin, files):
    throw(throw(begin(0, 0, rules="simple", races=2), NINE).next_race(2), NINE)
    assert files.family.now.score("Ann") == (2, 1)


@pytest.mark.parametrize("together", [False, True])
def test_twelve_play_a_whole_cup(files, together):
    files.log, followed = Log(log := files.folder / "log", files.disk), []
    session = Session.begin(files, built_in("party"), PLAYERS, 1, together=together, races=4)
    session.follow(followed.append)
    play_out(session, frame=1)
    while session.has_next_race:
        points = by_name(session, session.cup.after)
        session = session.next_race(len(followed) + 1)
        assert (by_name(session, session.cup.before), session.race.together) == (points, together)
        play_out(session, frame=1)
    (winner,) = session.cup.winners
    assert session.cup.after[winner] == max(session.cup.after.values())
    assert cups(files, session.players[winner].name) == 1
    assert [each.cup.number for each in followed] == [1, 2, 3, 4]
    assert [json.loads(line)["throw"] for line in log.read_text().splitlines()].count(1) == 4
    again = session.rematch(9).cup
    assert (again.number, again.races, set(again.before.values())) == (1, 4, {0})
    files.log.close()


def test_someone_who_joins_between_two_races_begins_the_next_with_the_fewest_points(begin, files):
    session = throw(begin(60, 30, 10, rules="simple", races=2, together=True), (1, 2), (1, 2), (1, 2))
    session.join("Zoe")
    assert session.sit_out(session.players[2])
    following = resumed(files).next_race(2)
    assert by_name(following, following.cup.before) == {"Zoe": 0, "Bob": 1, "Ann": 5}
    assert following.throwers == (0, 1, 2)
    assert [player.name for player in files.family.now.lineup] == ["Ann", "Bob", "Zoe"]


def test_someone_who_joins_before_the_first_throw_is_in_the_first_round(begin):
    session = throw(begin(60, 30, rules="simple", races=2, together=True), (1, 2), (1, 2)).next_race(2)
    session.join("Zoe")
    assert (session.throwers, by_name(session, session.cup.before)["Zoe"]) == ((0, 1, 2), 0)


def test_the_next_race_keeps_two_players(begin):
    session = throw(begin(60, 0, races=2), (1, 2))
    assert not session.sit_out(session.players[1])
    assert len(session.next_race(2).players) == 2
