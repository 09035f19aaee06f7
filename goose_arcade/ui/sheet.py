"""A screen that is one sheet of paper: a title, a body, a line of help and a way back."""

from goose_arcade.controls.press import MOUSE
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import FADED_INK, RED, SMALL, TITLE
from goose_arcade.ui.layout import SHEET
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.widgets import Widget
from goose_arcade.ui.widgets.prompts import draw_prompt

INSIDE = SHEET.inset(50, 22)
HEAD = INSIDE.band(0, 92)
BODY_BOX = INSIDE.trimmed(top=104, bottom=180)
HELP = INSIDE.band(-172, 76)
FOOT = INSIDE.band(-88, 80)
DONE = FOOT.column(-320, 320)
PAGES = FOOT.column(-400, 400)


class Sheet(Screen):
    icon = ""
    shows_back_prompt = True
    back_box = FOOT.column(0, 280)

    def widgets(self) -> list[Widget]:
        return [self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        canvas.panel("card", SHEET)
        words = canvas.text(self.title(), HEAD.inset(290, 0), TITLE, RED, heading=True)
        if self.icon:
            canvas.picture(self.icon, words.at(0, 0.5).shifted(-56, 0), 80)
        if self.shows_back_prompt and self.app.devices.last != MOUSE:
            draw_prompt(canvas, HEAD.column(-280, 280), self.cap("back"), _("Back"), SMALL, FADED_INK)

    def paint_over(self, canvas: Canvas, focused: Widget | None) -> None:
        if focused:
            canvas.text(focused.help, HELP, SMALL + 2, FADED_INK)
