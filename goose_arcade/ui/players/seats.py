"""One player's place, before a game or in one, so that a single screen can change either."""

from abc import ABC, abstractmethod

from goose_arcade.engine import game as moves
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Leave
from goose_arcade.engine.rules import FEWEST_PLAYERS
from goose_arcade.language.names import goose_names
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.storage.stored_files import StoredFiles


class Seat(ABC):
    in_game = False

    def __init__(self, files: StoredFiles, seat: int) -> None:
        self.files, self.seat = files, seat

    @property
    @abstractmethod
    def players(self) -> tuple[Player, ...]: ...

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    @abstractmethod
    def can_leave(self) -> bool: ...

    @abstractmethod
    def change(self, player: Player) -> None: ...

    @abstractmethod
    def leave(self) -> None: ...


class SetupSeat(Seat):
    @property
    def players(self) -> tuple[Player, ...]:
        return self.files.family.now.lineup

    @property
    def can_leave(self) -> bool:
        return len(self.players) > FEWEST_PLAYERS

    def change(self, player: Player) -> None:
        self.files.family.change(lambda family: family.edited(self.seat, player))

    def leave(self) -> None:
        player = self.player
        # A ready-made goose who never played is nobody to keep a place for.
        stranger = player.name in goose_names() and not self.files.family.now.score(player.name).games
        self.files.family.change(
            lambda family: family.forgetting(player) if stranger else family.benched(player)
        )


class GameSeat(Seat):
    in_game = True

    def __init__(self, files: StoredFiles, seat: int, game: KeptRace) -> None:
        super().__init__(files, seat)
        self._game = game

    @property
    def players(self) -> tuple[Player, ...]:
        return self._game.race.players

    @property
    def can_leave(self) -> bool:
        return moves.can_leave(self._game.race.state, self.seat)

    def change(self, player: Player) -> None:
        self._game.keep(self._game.race.with_player(self.seat, player))
        if self.files.family.now.knows(player.name):
            self.files.family.change(lambda family: family.remembering(player))

    def leave(self) -> None:
        self._game.keep(self._game.race.then(Leave(self.seat)))
