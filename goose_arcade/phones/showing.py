"""What the television is showing, as far as phones care."""

from typing import NamedTuple

from goose_arcade.engine.events import Forfeit
from goose_arcade.engine.players import Player, name_key
from goose_arcade.session import Lineup, Session


class Showing(NamedTuple):
    table: Lineup | Session
    unseen: int = 0  # how many of the race's last steps have yet to be acted out; phones give none away
    live: bool = False  # whether the board is up, and not a menu
    editing: bool = False  # whether a player is being named or changed, so that seats must stay as they are
    forfeit: Forfeit | None = None  # the one that is waiting to be done

    @property
    def session(self) -> Session | None:
        return self.table if isinstance(self.table, Session) else None

    @property
    def seated(self) -> dict[int, Player]:
        """By seat, without those who have left."""
        players = self.table.players
        seats = self.session.race.state.present if self.session else range(len(players))
        return {seat: players[seat] for seat in seats}

    def seat_of(self, name: str) -> int | None:
        key = name_key(name)
        return next((seat for seat, player in self.seated.items() if name_key(player.name) == key), None)
