"""A QR code, with every module the same whole number of pixels wide."""

from PIL import Image

from goose_arcade.render import stamps
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import WHITE

QUIET_ZONE = 4  # modules, as the standard asks
DARK = 24, 14, 8


def draw_qr_code(canvas: Canvas, box: Box, text: str) -> None:
    """As large as fits in the box, on white."""
    side, (x, y) = round(min(box.width, box.height) * canvas.fit.scale), canvas.fit.pixel(box.centre)
    canvas.panel("flat", box)
    art = qr_picture, (text, side)
    canvas.stamps.append(stamps.crisp(art, x - side / 2, y - side / 2, side, side, WHITE, 1))


def qr_picture(text: str, side: int) -> Image.Image:
    import segno  # Late, so that launching does not wait for it.

    # Not `segno.make`: that may give a Micro QR code, which phones do not read.
    rows = list(segno.make_qr(text).matrix_iter(border=QUIET_ZONE))
    modules = Image.frombytes("L", (len(rows), len(rows)), bytes(255 * dark for row in rows for dark in row))
    whole = side - side % len(rows) or side
    picture, margin = Image.new("RGBA", (side, side), (*DARK, 0)), (side - whole) // 2
    picture.paste((*DARK, 255), (margin, margin), modules.resize((whole, whole), Image.Resampling.NEAREST))
    return picture
