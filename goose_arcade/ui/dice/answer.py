"""Answering a quiz card. Nothing shows of an answer until all are in."""

from goose_arcade.controls.digits import digit_in
from goose_arcade.controls.press import DIRECTIONS, Press
from goose_arcade.engine.choice_turns import AnswerTurn
from goose_arcade.engine.race import Race
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, GREEN, INK, LARGE, TITLE
from goose_arcade.ui.app import App
from goose_arcade.ui.dice.ask import PROMPT, TRAY
from goose_arcade.ui.dice.automatic import draw_unthrown
from goose_arcade.ui.dice.choice import ChoiceAsk
from goose_arcade.ui.dice.quiz_card import answer_boxes, draw_quiz_card
from goose_arcade.ui.play_layout import BOARD_ROOM
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

SHOWS_RIGHT, SHOWS_WRONG = 1.4, 3.6  # seconds for which the right answer is shown
CARD = BOARD_ROOM.trimmed(left=24, top=6)


class AnswerAsk(ChoiceAsk[AnswerTurn]):
    def __init__(self, turn: AnswerTurn, race: Race, app: App, *, alone: bool) -> None:
        super().__init__(turn, race, app, alone=alone)
        board = BOARD_ROOM if alone else app.seating.layout(race).board
        self.room = CARD if board == BOARD_ROOM else board.inset(10, 4)
        self.revealed: float | None = None  # seconds since all were in
        self._struck = 0

    @property
    def holds(self) -> bool:
        """Whether the game waits, so that all can take in the right answer."""
        return (self.revealed or 0) < (SHOWS_RIGHT if self.turn.is_right and self._alone else SHOWS_WRONG)

    @property
    def remark(self) -> str:
        return "" if self.revealed is None else _("Right!") if self.turn.is_right else _("Next time!")

    @property
    def mark(self) -> str:
        return (
            "icons/lock" if self.revealed is None else "icons/check" if self.turn.is_right else "props/heart"
        )

    def read_aloud(self) -> None:
        asked, speech = self.turn.asked, self._app.mixer.speech
        speech.add(asked.card.question)
        speech.add(*asked.answers, code=asked.language)

    def reveal(self, *, aloud: bool) -> None:
        self.revealed = 0
        if aloud:
            asked, mixer = self.turn.asked, self._app.mixer
            praised = self.turn.is_right and self._alone
            mixer.play("right" if praised or not self._alone else "wrong")
            mixer.speech.say(_("Right!") if praised else _("The right answer is:"), waited_for=True)
            mixer.speech.add(*(asked.answers[at] for at in asked.right if not praised), code=asked.language)

    def tiles(self) -> list[Box]:
        boxes = answer_boxes(self.room, len(self.turn.asked.answers))
        return [boxes[choice] for choice in self.turn.choices]

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self.revealed is not None:
            self.revealed += seconds
        if self._struck < len(self.turn.struck):
            self._struck, self.age = len(self.turn.struck), 0
            self._app.mixer.play("wrong")
            self._app.mixer.speech.say(_("Try again!"), waited_for=True)

    def confirms(self, press: Press) -> bool:
        """The arrows move over two rows of two, and a digit answers at once."""
        turn, digit = self.turn, digit_in(press)
        if digit and digit - 1 in turn.choices:
            turn.steer(turn.choices.index(digit - 1) - turn.pointer())
            return True
        if press.command in ("up", "down"):
            across = turn.choices[turn.pointer()] ^ 2
            turn.steer(
                turn.choices.index(across) - turn.pointer()
                if across in turn.choices
                else DIRECTIONS[press.command][1]
            )
            return False
        misses = press.point and not any(box.holds(press.point) for box in self.tiles())
        return super().confirms(press) and not misses

    def takes(self, press: Press) -> bool:
        """In a round, the arrows and the mouse answer for whoever is first to have no other way."""
        if (
            self.turn.queued
            or not (press.command in DIRECTIONS or press.command == "click")
            or not self.is_free
        ):
            return False
        if self.confirms(press) and self.admits(press):
            self.turn.press(press.at)
        return True

    def draw_card(self, canvas: Canvas) -> None:
        turn = self.turn
        pointed = turn.choices[turn.pointer()] if self.points and self._alone else None
        tried = [turn.chosen] if self._alone and turn.chosen is not None and not turn.is_right else []
        draw_quiz_card(
            canvas,
            self.room,
            turn.asked,
            pointed=pointed,
            struck=turn.struck + tried,
            revealed=self.revealed is not None,
        )

    def draw_panel(self, canvas: Canvas, cap: Cap) -> None:
        self.draw_card(canvas)
        if self.revealed is None:
            canvas.picture("pictures/quiz", TRAY.centre, 270)
            draw_prompt(
                canvas, PROMPT, cap, _("Try again!") if self.turn.struck else _("Pick an answer"), LARGE - 4
            )
        else:
            canvas.text(
                self.remark,
                TRAY.band(0, 110).trimmed(right=56),
                TITLE + 16,
                GREEN if self.turn.is_right else INK,
                heading=True,
            )
            draw_unthrown(canvas, TRAY.trimmed(top=130, bottom=20), self._dice)

    def draw_on_card(self, canvas: Canvas, box: Box) -> None:
        """A slow reel of the shapes."""
        side = round(min(box.height, box.width * 0.6))
        if self.revealed is not None:
            draw_unthrown(canvas, box, self._dice)
        elif self.points:
            window, ahead = (
                Box.around(box.at(0.33, 0.5), side, side),
                (self.turn.pointer() + 1) % len(self.turn.choices),
            )
            canvas.panel("field", window)
            canvas.picture(f"shapes/{self.turn.pointer()}", window.centre, side * 0.82)
            canvas.picture(f"shapes/{ahead}", box.at(0.82, 0.5), side * 0.4, alpha=0.6)
        else:
            canvas.picture("icons/cards" if self.turn.done else "props/question", box.centre, side * 0.8)

    def draw_card_hints(self, canvas: Canvas, box: Box) -> None:
        canvas.text(_("Pick an answer"), box, BODY)

    @property
    def _dice(self) -> int:
        return self.turn.dice_count if self.turn.is_right else 1
