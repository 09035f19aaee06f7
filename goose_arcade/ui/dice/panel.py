"""What the three dice modes have in common."""

from abc import ABC, abstractmethod

from goose_arcade.audio import Mixer
from goose_arcade.controls.press import Press
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.storage.settings import SettingsFile
from goose_arcade.ui.widgets.prompts import Cap

TRAY = Box(1358, 470, 522, 480)
PROMPT = Box(1372, 962, 452, 64)


class ThrowPanel(ABC):
    """Shows one turn and makes its sounds. What a press does to the turn is up to the session."""

    def __init__(self, mixer: Mixer, settings: SettingsFile) -> None:
        self._mixer, self._settings = mixer, settings

    @property
    def lively(self) -> bool:
        return False

    def confirms(self, press: Press) -> bool:
        """Whether this is the player's press for the session. The panel deals with any other itself."""
        return press.command in ("confirm", "click")

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    @abstractmethod
    def draw(self, canvas: Canvas, cap: Cap) -> None:
        """The cap is the button that the player should press. Once the turn is done it shows the throw."""
