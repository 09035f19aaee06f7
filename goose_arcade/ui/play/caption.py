"""A line of words on a plate that is just large enough for them."""

from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, TITLE
from goose_arcade.ui.play.layout import CAPTION, LARGE_CAPTION


def draw_caption(canvas: Canvas, text: str, picture: str, *, large: bool) -> None:
    """Large over a close-up, or else small enough to stay clear of the track."""
    room = LARGE_CAPTION if large else CAPTION
    side, words = room.height, canvas.blank()
    covered = words.text(
        text,
        room.trimmed(side + 20, 6, 30, 6).inset(0, 14 if large else 0),
        TITLE if large else BODY,
        CREAM,
        "centre" if large else "left",
        heading=large,
    )
    plate = Box(covered.x - side - 20, room.y, covered.width + side + 50, side)
    canvas.panel("dark", plate)
    canvas.picture(picture, plate.column(12, side).centre, side * 0.9)
    canvas.paste(words)
