"""A line of words on a plate that is just large enough for them."""

from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import CREAM, TITLE
from goose_arcade.ui.play_layout import CAPTION

LARGEST_PICTURE = 110


def draw_caption(canvas: Canvas, text: str, picture: str, room: Box = CAPTION) -> None:
    """Its size follows the height of its room. The usual small one keeps to the left, clear of the track."""
    side, words, small = min(LARGEST_PICTURE, room.height), canvas.blank(), room.height <= CAPTION.height
    covered = words.text(
        text,
        room.trimmed(side + 20, 0, 30).inset(0, room.height * 0.12),
        min(TITLE, round(room.height * 0.54)),
        CREAM,
        "left" if small else "centre",
        heading=not small,
    )
    plate = Box(covered.x - side - 20, room.y, covered.width + side + 50, room.height)
    canvas.panel("dark", plate)
    canvas.picture(picture, plate.column(12, side).centre, side * 0.9)
    canvas.paste(words)
