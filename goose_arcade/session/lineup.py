"""Who will play the next game. Every change is stored at once."""

from goose_arcade.engine import lineup
from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.players import Player
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from goose_arcade.language.names import default_names, goose_names
from goose_arcade.storage.family_file import FamilyFile


class Lineup:
    """The family's players in the order of their cards, and its bench."""

    def __init__(self, family: FamilyFile) -> None:
        self._family = family

    @property
    def players(self) -> tuple[Player, ...]:
        return self._family.now.lineup

    @property
    def bench(self) -> tuple[Player, ...]:
        """Those whom the family knows, and who sit out."""
        return self._family.now.bench

    @property
    def can_join(self) -> bool:
        return len(self.players) < MOST_PLAYERS

    @property
    def stand_ins(self) -> list[int]:
        """The seats of the ready-made geese that make way for the first people to give their names."""
        return lineup.stand_ins(self._family.now, goose_names())

    def has_room_for(self, name: str) -> bool:
        """Whether this newcomer can join, in a seat of their own or in a stand-in's."""
        return self.can_join or (bool(self.stand_ins) and name not in goose_names())

    def can_leave(self, seat: int) -> bool:
        return len(self.players) > FEWEST_PLAYERS

    def newcomer(self) -> Player:
        """A player with a ready-made name and a free colour, who has not joined yet."""
        return lineup.stranger(self._family.now, default_names())

    def fill_up(self) -> None:
        """Add ready-made players until there are enough for a game."""
        while len(self.players) < FEWEST_PLAYERS:
            self._family.change(lambda family: family.seated(self.newcomer()))

    def join(self, name: str) -> Player:
        """Seat someone, in place of a stand-in if there is one, and give them as they now are.

        Raises `IllegalMoveError` if the name is empty or taken, or the table is full.
        """
        before = self.players
        self._family.change(lambda family: lineup.joined(family, name, goose_names()))
        if self.players == before or not (player := lineup.member(self._family.now, name)):
            raise IllegalMoveError(f"{name!r} cannot join now")
        return player

    def leave(self, seat: int) -> None:
        """To the bench, unless it is a ready-made goose who never played."""
        player = self.players[seat]
        self._family.change(lambda family: lineup.removed(family, player, goose_names()))

    def change_player(self, seat: int, player: Player) -> None:
        """Whoever has the new colour gets the old one."""
        self._family.change(lambda family: family.edited(seat, player))

    def rename(self, seat: int, name: str) -> None:
        """A new name is another person. The old one keeps their results."""
        self._family.change(lambda family: lineup.renamed(family, seat, name))
