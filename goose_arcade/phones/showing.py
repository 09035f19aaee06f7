"""What the television is showing, as far as phones care."""

from typing import Literal, NamedTuple

from goose_arcade.engine.events import Forfeit
from goose_arcade.engine.players import Colour
from goose_arcade.engine.quiz import Asked
from goose_arcade.session import Lineup, Session
from goose_arcade.session.shown import Shown

# "points" begins once the cup's table has stopped counting. Until then it is still "podium".
Scene = Literal["title", "buttons", "board", "paused", "podium", "points", "trophy"]


class Showing(NamedTuple):
    game: Lineup | Session  # the line-up in setup
    shown: Shown | None = None  # None in setup
    scene: Scene | None = None
    forfeit: Forfeit | None = None  # the one that is waiting to be done
    answered: Asked | None = None  # the card whose right answer is being shown

    @property
    def session(self) -> Session | None:
        return self.game if isinstance(self.game, Session) else None

    @property
    def colours(self) -> list[Colour]:
        """Of the geese that are taken."""
        players = self.session.race.present if self.session else self.game.players
        return [player.colour for player in players]
