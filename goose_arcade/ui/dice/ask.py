"""What a seat is asked, as the television shows it: in a panel of its own, or on its card in a round."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from goose_arcade.controls.press import Press
from goose_arcade.engine.race import Race
from goose_arcade.engine.turns import Turn
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.app import App
from goose_arcade.ui.widgets.prompts import Cap

TRAY = Box(1358, 470, 522, 480)
PROMPT = Box(1372, 962, 452, 64)

AnyTurn = TypeVar("AnyTurn", bound=Turn)


class Ask(ABC, Generic[AnyTurn]):
    """Shows one turn and makes its sounds. What a press does to the turn is up to the session."""

    rolls = False  # whether the dice tumble before the move
    types = False  # whether it is answered with a whole keyboard or pad, and not with one button

    def __init__(self, turn: AnyTurn, race: Race, app: App, *, alone: bool) -> None:
        self.turn = turn
        self.covered = False  # while another window has the keyboard
        self.on_phone = False
        self.is_free = True  # unless it has a key, pad or phone of its own
        self._race, self._rules, self._app, self._alone = race, race.rules, app, alone

    @property
    def lively(self) -> bool:
        return False

    @abstractmethod
    def update(self, seconds: float) -> None: ...

    def admits(self, press: Press) -> bool:
        """Whether this press of the player's own button is meant."""
        return True

    # Alone

    @property
    def can_erase(self) -> bool:
        return False

    @property
    def is_deliberate(self) -> bool:
        """Whether the player has plainly begun, so that a press can be no accident."""
        return False

    def confirms(self, press: Press) -> bool:
        """Whether this is the player's press for the session. The ask deals with any other itself."""
        return press.command in ("confirm", "click")

    @abstractmethod
    def draw_panel(self, canvas: Canvas, cap: Cap) -> None:
        """The cap is the button that the player should press. Once the turn is done it shows the throw."""

    def draw_on_board(self, world: Canvas) -> None:
        """What there is to aim at."""

    # On a card

    @property
    def settled(self) -> bool:
        """Whether the answer is whole, and should count with no further press."""
        return False

    @property
    def mark(self) -> str:
        """The picture beside the `remark`."""
        return "icons/check"

    @property
    def remark(self) -> str:
        """A word on the throw that was made."""
        return ""

    def takes(self, press: Press) -> bool:
        """Use a press that is nobody's own button, such as a digit, if it is of any use."""
        return False

    def pressed(self) -> None:
        """The player pressed their button."""

    @abstractmethod
    def draw_on_card(self, canvas: Canvas, box: Box) -> None: ...

    def draw_card_hints(self, canvas: Canvas, box: Box) -> None:
        """Under the card, until the throw is made."""
