import json
from dataclasses import replace

import pytest

from goose_arcade.engine import quiz
from goose_arcade.engine.choice_turns import ANSWER_TIME, KNOWS
from goose_arcade.engine.family import Family
from goose_arcade.session import Session
from goose_arcade.storage.log import Log
from goose_arcade.storage.rule_folder import built_in
from tests.engine.positions import PLAYERS
from tests.session.playing import play_out, resumed

WORDS = "".join(f"word {number}\tmeaning {number}\n" for number in range(10))


@pytest.fixture
def begin(files):
    def begin(players=PLAYERS[:2], rules="simple", seed=1, rows=WORDS, **settings):
        files.settings.change(quiz=True, deck=files.decks.keep_text(rows), **settings)
        files.family.change(lambda family: Family(tuple(players)))
        session = Session.begin(files, built_in(rules), players, seed)
        session.open_turns()
        return session

    return begin


def answer(session, seat, right):
    session.open_turns()
    turn = session.turns[seat]
    turn.choose(next(choice for choice in turn.choices if (choice in turn.asked.right) == right))
    session.collect()
    session.open_turns()
    return turn.asked.card


def take_turn(session, right=True):
    card = answer(session, seat := session.throwers[0], right)
    session.throw(seat, (1,) * session.turns[seat].dice_count)
    return card


def test_a_right_answer_throws_two_dice_and_a_wrong_one_throws_one(begin, files):
    files.log = Log(log := files.folder / "log", files.disk)
    session = begin()
    take_turn(session)
    take_turn(session, right=False)
    assert session.race.state.squares == (2, 1)
    lines = [json.loads(line) for line in log.read_text().splitlines()]
    assert [line["right"] for line in lines if "dice" in line] == [True, False]


def test_no_card_repeats_until_the_deck_is_used_up_but_a_missed_one_comes_back(begin):
    session = begin()
    cards = [take_turn(session, right=turn != 1) for turn in range(11)]
    assert len(set(cards)) == 10 and cards[1 + quiz.COMES_BACK] == cards[1]
    assert quiz.most_missed(session.race) == [(cards[1], 1)]


def test_borrowed_answers_are_never_right_too_and_the_right_one_moves_about(begin):
    places = set()
    for seed in range(30):
        asked = (
            begin(seed=seed, rows="big\tgroß\nbig\triesig\nsmall\tklein\ntiny\tKlein\nold\talt\n")
            .turns[0]
            .asked
        )
        meanings = {"big": {"groß", "riesig"}, "old": {"alt"}}.get(asked.card.question, {"klein", "Klein"})
        assert {at for at, one in enumerate(asked.answers) if one in meanings} == asked.right
        places |= asked.right
    assert places == {0, 1, 2, 3}


def test_undo_asks_the_same_card_again(begin):
    session = begin()
    asked = session.turns[0].asked
    take_turn(session, right=False)
    session.undo()
    session.open_turns()
    assert session.turns[0].asked == asked and not quiz.most_missed(session.race)


def test_children_keep_their_own_decks_and_a_wrong_answer_through_a_kill_with_the_file_gone(begin, files):
    session = begin([replace(PLAYERS[0], deck="counting"), PLAYERS[1]])
    assert take_turn(session).question == "How many?"
    assert answer(session, 1, right=False).question.startswith("word")
    for path in files.decks.folder.iterdir():
        path.unlink()
    again = resumed(files)
    again.open_turns()
    assert again.race == session.race and again.turns[1].dice_count == 1


def test_one_by_one_there_is_no_time_limit(begin):
    session = begin()
    session.advance(3600)
    assert session.turns[0].kind == "answer"


@pytest.mark.parametrize("waits", [False, True])
def test_all_together_one_card_is_for_everyone_and_no_dice_come_until_all_are_in(begin, waits):
    session = begin(
        [replace(PLAYERS[0], deck="counting"), *PLAYERS[1:3]], together=True, wait_for_press=waits
    )
    assert len({turn.asked for turn in session.turns.values()}) == 1
    answer(session, 0, right=True)
    answer(session, 1, right=False)
    session.advance(ANSWER_TIME - 0.1)
    assert list(session.turns) == [2]
    session.advance(0.2)
    session.open_turns()
    dice = {seat: turn.dice_count for seat, turn in session.turns.items() if turn.kind != "answer"}
    assert dice == ({} if waits else {0: 2, 1: 1, 2: 1})


def test_with_one_die_anyway_a_child_tries_until_it_is_right(begin):
    session = begin(rules="garden")
    for struck in (1, 2, 3):
        answer(session, 0, right=False)
        assert len(session.turns[0].struck) == struck
    card = take_turn(session)
    assert quiz.most_missed(session.race) == [(card, 1)]


def test_an_eggs_throw_has_no_card(begin):
    session = begin(rules="farm")
    take_turn(session)
    session.reply(0, True)
    session.open_turns()
    assert session.turns[0].kind == "automatic"


@pytest.mark.parametrize("strength", KNOWS)
def test_computer_players_are_right_as_often_as_their_strength_says(begin, strength):
    players = [replace(player, computer=strength) for player in PLAYERS]
    races = [play_out(begin(players, "garden", seed, together=True), frame=1) for seed in range(6)]
    marks = [step.action.right for race in races for step in race.throws if step.action.right is not None]
    assert len(marks) > 400 and sum(marks) / len(marks) == pytest.approx(KNOWS[strength], abs=0.06)


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize("mode", ["automatic", "manual", "reels"])
@pytest.mark.parametrize("rules", ["family", "lake"])
def test_a_quiz_is_played_to_its_end_and_is_nobodys_win(begin, files, rules, mode, together):
    session = begin(PLAYERS[:3], rules, together=together, dice_mode=mode)
    race = play_out(session, frame=0.3)
    scores = [files.family.now.score(player.id) for player in race.players]
    assert scores == [(1, 0)] * 3
    assert resumed(files).race == race
