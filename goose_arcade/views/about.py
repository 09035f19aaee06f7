"""The version, the credits, and where the game keeps its files."""

from goose_arcade import __version__
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, LARGE, SMALL
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Widget

WORDS = BODY_BOX.trimmed(left=420)
FOLDER = BODY_BOX.band(-110, 170)


class About(Sheet):
    icon = "icons/info"

    def title(self) -> str:
        return _("About")

    def widgets(self) -> list[Widget]:
        check = Button(
            "check",
            FOOT.column(-600, 600),
            lambda: self.navigator.open(self.screens.controls_check()),
            _("Check my controls"),
            "icons/pad",
        )
        return [self.back_button(), check]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.picture("icon", BODY_BOX.band(0, 520).column(0, 380).centre, 360)
        canvas.text(f"Goose Arcade {__version__}", WORDS.band(10, 70), LARGE + 6, align="left", heading=True)
        credits = (
            _("AI models made the code, pictures and music for this game. Its texts are model-translated."),
            _("It runs on Python, Arcade, pyglet, Pillow, Babel and miniaudio. Thank you to their makers."),
            _("The letters are cut from Fraunces and Nunito, under the Open Font License."),
        )
        for credit, box in zip(credits, WORDS.band(96, 420).stack(3, 130), strict=True):
            canvas.text(credit, box, BODY, align="left")
        canvas.panel("field", FOLDER)
        canvas.text(
            _("Saves, house rules and the error log are in:"), FOLDER.band(10, 44), SMALL + 2, FADED_INK
        )
        canvas.text(str(self.app.files.folder.absolute()), FOLDER.trimmed(24, 54, 24, 10), SMALL + 2)
