"""The version, the credits, and where the game keeps its files."""

from importlib.metadata import distributions

from goose_arcade import __version__
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, FADED_INK, LARGE, SMALL
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet

WORDS = BODY_BOX.trimmed(left=420)
FOLDER = BODY_BOX.band(-110, 170)


class About(Sheet):
    icon = "icons/info"

    def __init__(self) -> None:
        super().__init__()
        self._tracker = tracker()

    def title(self) -> str:
        return _("About")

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
        if self._tracker:
            canvas.text(
                _("Report a fault at {address}", address=self._tracker), FOOT.trimmed(left=300), SMALL + 2
            )
        canvas.panel("field", FOLDER)
        canvas.text(
            _("Saves, house rules and the error log are in:"), FOLDER.band(10, 44), SMALL + 2, FADED_INK
        )
        canvas.text(str(self.app.files.folder.absolute()), FOLDER.trimmed(24, 54, 24, 10), SMALL + 2)


def tracker() -> str:
    """The `Issues` address of the project's metadata, or nothing while it has none."""
    urls = (
        url
        for found in distributions(name="goose-arcade")
        for url in found.metadata.get_all("Project-URL") or ()
    )
    return next((url.partition(",")[2].strip() for url in urls if url.lower().startswith("issues,")), "")
