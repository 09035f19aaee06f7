"""A quiz card: large with its answers, or as one row of a deck."""

from collections.abc import Collection
from math import ceil

from goose_arcade.engine.cards import Card
from goose_arcade.engine.characters import shortened
from goose_arcade.engine.quiz import Asked
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, GREEN, INK, SMALL, TRAIL_ON, WHITE

QUESTION_SIZE, ANSWER_SIZE = 104, 76  # at most
SHAPE = 96
PICTURES_IN_A_ROW = 5
SHORT = 40  # letters, in a deck's row


def answer_boxes(room: Box, count: int) -> list[Box]:
    """Two to a row, in the lower half of the card."""
    lower = room.inset(24).trimmed(top=room.height * 0.47)
    return [box for row in lower.stack(ceil(count / 2), lower.height / 2 - 5) for box in row.row(2)][:count]


def draw_quiz_card(
    canvas: Canvas, room: Box, asked: Asked, *, pointed: int | None, struck: Collection[int], revealed: bool
) -> None:
    """Answers that are `struck` were tried and are wrong."""
    card, upper = asked.card, room.inset(40, 24).band(0, room.height * 0.47 - 10)
    upper = upper.trimmed(top=max(0, 56 - upper.y))
    canvas.panel("card", room)
    if card.picture:
        canvas.text(card.question, upper.band(0, 60), BODY + 20, heading=True)
        _draw_pictures(canvas, upper.trimmed(top=62), card)
    else:
        canvas.text(card.question, upper, QUESTION_SIZE, heading=True)
    for at, (answer, box) in enumerate(
        zip(asked.answers, answer_boxes(room, len(asked.answers)), strict=True)
    ):
        shines = revealed and at in asked.right
        faded = at in struck or (revealed and not shines)
        canvas.panel("chosen" if at == pointed else "field", box, tint=TRAIL_ON if shines else WHITE)
        canvas.picture(f"shapes/{at}", box.column(14, SHAPE).centre, SHAPE, alpha=0.3 if faded else 1)
        words = box.trimmed(SHAPE + 24, 10, 16, 10)
        canvas.text(answer, words, ANSWER_SIZE, FADED_INK if faded else INK, heading=True)
        if shines or at in struck:
            canvas.picture("icons/check" if shines else "icons/cross", box.at(0, 0).shifted(30, 22), 76)
        if at == pointed:
            canvas.panel("focus", box.inset(-4))


def draw_card_row(canvas: Canvas, box: Box, card: Card) -> None:
    canvas.panel("field", box)
    question, answers = box.inset(18, 8).row(2, gap=20)
    if card.picture:
        _draw_pictures(canvas, question, card)
    else:
        canvas.text(shortened(card.question, 2 * SHORT), question, BODY + 4, align="left", heading=True)
    right, wrong = answers.stack(2, answers.height, 0)
    canvas.text(
        shortened(" / ".join(card.right), SHORT),
        right if card.wrong else answers,
        BODY + 4,
        GREEN,
        "left",
        heading=True,
    )
    canvas.text(shortened(" / ".join(card.wrong), SHORT), wrong, SMALL, FADED_INK, "left")


def _draw_pictures(canvas: Canvas, room: Box, card: Card) -> None:
    """In rows of five, as children learn to count."""
    rows = room.stack(ceil(card.count / PICTURES_IN_A_ROW), room.height, 0)
    across = min(card.count, PICTURES_IN_A_ROW)
    side = round(min(rows[0].height, room.width / across, 270))
    for box in [box for row in rows for box in row.row(across, side * 1.1, 0)][: card.count]:
        canvas.picture(f"things/{card.picture}", box.centre, side)
