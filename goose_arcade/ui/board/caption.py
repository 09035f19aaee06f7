"""The caption under the board: what is happening, and what happened just before."""

from collections.abc import Sequence

from goose_arcade.animation.spiral import POT
from goose_arcade.animation.symbols import square_picture
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.rules import Rules
from goose_arcade.language import rulebook
from goose_arcade.language.narration import headline, saying, sentence
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, INK, RED, SMALL
from goose_arcade.ui.board.squares import draw_trail
from goose_arcade.ui.layout import CAPTION_INSIDE

EARLIER_TURNS = 2
POT_ROOM = 110


def headlines(race: Race, steps: Sequence[Step]) -> list[str]:
    """The last few steps in a sentence each, the latest first."""
    events = ((step, headline(step)) for step in reversed(steps[-EARLIER_TURNS - 1 :]))
    return [sentence(race, step, event) for step, event in events if event]


def last_news(race: Race) -> str:
    """How the latest step ended, to open the next turn with."""
    if not race.steps or not (event := headline(step := race.steps[-1])):
        return ""
    return saying(race.rules, step, event) or sentence(race, step, event)


def draw_narration(canvas: Canvas, lines: Sequence[str], picture: str | None, pot: int | None) -> None:
    """The first line is the news, and the rest are older."""
    room = CAPTION_INSIDE.trimmed(left=112, right=0 if pot is None else POT_ROOM)
    if picture:
        canvas.picture(picture, CAPTION_INSIDE.column(0, 96).centre.shifted(0, 6), 96)
    if len(lines) == 1:
        canvas.text(lines[0], room, BODY + 4, INK, "left")
    elif lines:
        canvas.text(lines[0], room.band(4, 52), BODY + 6, INK, "left")
        for line, box in zip(lines[1:], room.trimmed(top=58).stack(EARLIER_TURNS, 32, 0), strict=False):
            canvas.text(line, box, SMALL, FADED_INK, "left")
    if pot is not None:
        canvas.picture("props/pot", POT, 92)
        canvas.text(str(pot), Box.around(POT.shifted(0, 58), 90, 32), BODY, heading=True)


def explain_square(canvas: Canvas, rules: Rules, number: int) -> None:
    target = rules.square(number).go_to
    if target is not None and target != number:
        draw_trail(canvas, rules, number, target)
    canvas.picture(
        square_picture(rules, number) or "tiles/plain-0",
        CAPTION_INSIDE.column(0, 110).centre.shifted(0, 6),
        116,
    )
    room = CAPTION_INSIDE.trimmed(left=130)
    canvas.text(rulebook.square_title(rules, number), room.band(6, 48), BODY + 6, RED, "left", heading=True)
    canvas.text(rulebook.square_rule(rules, number), room.trimmed(top=56), BODY, INK, "left")
