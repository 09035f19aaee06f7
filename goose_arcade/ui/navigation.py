"""Which screens are open, and how one leads to another."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from goose_arcade.controls.press import Press
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import Rules
from goose_arcade.session import Lineup, Session


class Closable(Protocol):
    def close(self) -> None: ...


Screen = TypeVar("Screen", bound=Closable)


class NameWanted(NamedTuple):
    title: str
    text: str
    longest: int
    taken: Sequence[str]
    ready_made: Sequence[str]
    done: Callable[[str], object]
    is_name: bool = True  # or else a sentence
    picked: Callable[[str], object] | None = None  # in place of `done`, for a name that was not typed


class Screens(NamedTuple, Generic[Screen]):
    """Screens make one another through this, so that no view imports another."""

    welcome: Callable[[], Screen]  # setup, as it is at launch
    setup: Callable[[], Screen]
    bench: Callable[[Lineup | Session], Screen]
    player: Callable[[Lineup | Session, int], Screen]
    naming: Callable[[NameWanted], Screen]
    button_request: Callable[[str, Callable[[Press], bool]], Screen]
    question: Callable[[str, str, Callable[[], object]], Screen]
    same_person: Callable[[Player, str, Callable[[], object], Callable[[], object]], Screen]
    scores: Callable[[], Screen]
    saved_games: Callable[[], Screen]
    settings: Callable[[], Screen]
    controls: Callable[[], Screen]
    about: Callable[[], Screen]
    controls_check: Callable[[], Screen]
    practice: Callable[[], Screen]
    details: Callable[[int], Screen]
    decks: Callable[[Player | None], Screen]  # for one player, or for everyone
    listing: Callable[[str, str, Sequence[tuple[str, str]]], Screen]
    album: Callable[[Player], Screen]
    records: Callable[[], Screen]
    rule_sets: Callable[[int], Screen]
    rules_card: Callable[[Rules], Screen]
    square_guide: Callable[[Rules], Screen]
    editor: Callable[[Rules, str | None, int], Screen]
    our_box: Callable[[str, int], Screen]
    forfeit_choice: Callable[[str, Callable[[str], object]], Screen]
    play: Callable[[Session], Screen]
    hand_out: Callable[[Sequence[Player]], Screen]
    pause: Callable[[Session], Screen]
    history: Callable[[Race], Screen]
    players_in_game: Callable[[Session], Screen]
    results: Callable[[Session], Screen]
    race_title: Callable[[Race], Screen]
    cup_table: Callable[[Session], Screen]
    trophy: Callable[[Session], Screen]
    recap: Callable[[Race], Screen]
    fair_dice: Callable[[Race], Screen]


class Navigator(Generic[Screen]):
    """A pile of open screens. The last is the one that is up, and the game ends when there is none."""

    def __init__(self, screens: Screens[Screen]) -> None:
        self.screens = screens
        self.pile: list[Screen] = []

    def open(self, screen: Screen) -> None:
        self.pile.append(screen)

    def back(self) -> None:
        self.pile.pop()

    def swap(self, screen: Screen) -> None:
        """Put this in place of the screen that is up."""
        self.pile[-1] = screen

    def restart(self, *screens: Screen) -> None:
        """Close every screen, and begin again with this one. With none, quit."""
        closed, self.pile = self.pile, list(screens)
        for screen in closed:
            screen.close()

    def new_game(self) -> None:
        # First put the old game away: setup looks at what there is to continue.
        self.restart()
        self.open(self.screens.setup())
