"""The stops of a quiz: choosing a deck, its cards in turns and in rounds, and those that were missed."""

from collections.abc import Iterator
from dataclasses import replace

from goose_arcade.engine import quiz
from goose_arcade.engine.cards import LONGEST_ANSWER, LONGEST_QUESTION, Card, Deck, Quiz
from goose_arcade.engine.choice_turns import AnswerTurn
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.storage.rule_folder import DEFAULT, LITTLE, built_in
from tools.robot.robot import Robot
from tools.tour.places import begun
from tools.tour.steps import choose, press, show

WORDS = "Which of these well-known waterfowl would Grandma Wilhelmina most warmly welcome home? " * 3
LONGEST = Card(
    WORDS[:LONGEST_QUESTION],
    (WORDS[:LONGEST_ANSWER],),
    tuple(WORDS[at:][:LONGEST_ANSWER] for at in (6, 9, 15)),
)
PASTED = f"goose\tdie Gans\npond\tder Teich\tder Tisch\n{LONGEST.question}\t{LONGEST.right[0]}\nnest\n"


def quiz_stops(robot: Robot, players: list[Player]) -> Iterator[str]:
    robot.navigator.new_game()
    choose(robot, "game/quiz")
    for name in ("counting", "tables", "words"):
        choose(robot, f"deck/{name}")
        yield f"deck-{name}"
    press(robot, "paste", text=PASTED)
    yield "deck-pasted"
    choose(robot, "left-out")
    yield "deck-left-out"
    robot.app.change(together=False)
    robot.navigator.new_game()
    choose(robot, "card/0")
    yield "player-with-a-deck"
    robot.navigator.new_game()
    choose(robot, "game/classic")
    counting, longest = robot.app.files.decks.get("counting")[0], Deck("Long", (LONGEST,))
    games = {"counting": (LITTLE, counting), "longest": (DEFAULT, longest), "round": (DEFAULT, longest)}
    for name, (rules, deck) in games.items():
        race = replace(
            Race.begin(built_in(rules), players, 1, together=name == "round"), quiz=Quiz({"": deck}, 3)
        )
        play = begun(robot, race)
        turns = dict(play.session.turns)
        for seat, turn in turns.items():
            assert isinstance(turn, AnswerTurn)
            if seat == list(turns)[-1]:
                yield f"quiz-{name}"
            turn.choose((min(quiz.asked(race, seat).right) + 1 + seat) % len(turn.choices))
            robot.frame()
        robot.wait(0.5)
        yield f"quiz-{name}-answered"
    show(robot, robot.navigator.screens.recap(race.then(*[Throw((1,), right=False)] * len(players))))
    yield "quiz-recap"
    choose(robot, "missed")
    yield "quiz-missed"
