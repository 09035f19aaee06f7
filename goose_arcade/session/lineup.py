"""Who will play the next game. Every change is stored at once."""

from dataclasses import replace
from functools import partial
from itertools import islice

from goose_arcade.engine import lineup
from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.players import COLOURS, Colour, Player, Refusal, name_refusal, newcomer, tidy
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS
from goose_arcade.language.names import default_names, goose_names
from goose_arcade.storage.stored_files import StoredFiles


class Lineup:
    """The family's players in the order of their cards, and its bench."""

    def __init__(self, files: StoredFiles) -> None:
        self._family, self._saves = files.family, files.saves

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
    def has_room(self) -> bool:
        """Whether someone can join, in a seat of their own or in a stand-in's."""
        return self.can_join or bool(self.stand_ins)

    @property
    def stand_ins(self) -> list[int]:
        """The seats of the ready-made geese that make way for the first people to give their names."""
        return lineup.stand_ins(self._family.now)

    @property
    def company(self) -> tuple[Player, ...]:
        """The players who are no stand-ins."""
        return tuple(player for player in self.players if player.id not in self._family.now.stand_ins)

    def seat_of(self, id: str) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == id), None)

    def refusal(self, name: str) -> Refusal | None:
        """Why nobody can `join` under this name, or None if they can."""
        return name_refusal(name, self.company) or (None if self.has_room else "full")

    def can_leave(self, seat: int) -> bool:
        return len(self.players) > FEWEST_PLAYERS

    def newcomer(self) -> Player:
        """A player with a ready-made name and a free colour, who has not joined yet."""
        return lineup.stranger(self._family.now, default_names())

    def fill_up(self) -> None:
        """Add stand-ins until there are enough players for a game, and name them in the present language."""
        names = list(islice(default_names(), len(self._family.now.people) + FEWEST_PLAYERS))
        self._family.change(lambda family: lineup.filled_up(family, names))

    def join(self, name: str, *, extra: bool = False) -> Player:
        """Seat someone, and give them as they now are. Raises `IllegalMoveError` if there is a `refusal`.

        They take the place of a stand-in if there is one, unless they are an `extra` goose beside those.
        """
        if self.refusal(name):
            raise IllegalMoveError(f"{name!r} cannot join now")
        player, beside = self._person(name, COLOURS[0]), extra and self.can_join
        self._family.change(lambda family: family.seated(player) if beside else lineup.joined(family, player))
        return next(seated for seated in self.players if seated.id == player.id)

    def leave(self, seat: int) -> None:
        """To the bench, unless it is a ready-made goose who never played."""
        player = self.players[seat]
        self._family.change(lambda family: lineup.removed(family, player, goose_names()))

    def change_player(self, seat: int, player: Player) -> None:
        """Whoever has the new colour gets the old one."""
        self._family.change(lambda family: family.edited(player))

    def has_played(self, player: Player) -> bool:
        """Whether they have a result, or a seat in an unfinished game."""
        if self._family.now.score(player.id).games:
            return True
        saved = (other for save in self._saves.newest_first() for other in save.race.players)
        return player.id not in self._family.now.stand_ins and any(other.id == player.id for other in saved)

    def is_in_doubt(self, seat: int, name: str) -> bool:
        """Whether it matters if this new name is the same person's, since the old one has games behind it."""
        return not self._family.now.named(name) and self.has_played(self.players[seat])

    def rename(self, seat: int, name: str) -> None:
        """Correct someone's name. If it is the name of someone on the bench, the card goes to them."""
        card, known = self.players[seat], self._family.now.named(name)
        if known and known.id != card.id:
            self.give_card(seat, name)
        else:
            self.change_player(seat, replace(card, name=tidy(name)))

    def give_card(self, seat: int, name: str) -> None:
        """Someone else gets this card and its goose. Whoever had it is benched, if they have played."""
        card = self.players[seat]
        player, benching = replace(self._person(name, card.colour), colour=card.colour), self.has_played(card)
        self._family.change(lambda family: lineup.in_place_of(family, seat, player, benching=benching))

    def forget(self, player: Player) -> None:
        """Take someone out of the records. In unfinished games a ready-made goose takes their place."""
        for save in list(self._saves.newest_first()):
            cast = (*save.race.players, *save.race.coming)
            if any(other.id == player.id for other in cast):
                goose = newcomer([], (name for name in default_names() if not self._is_used(name, cast)))
                race = save.race.recast(partial(_in_place_of, player, goose))
                self._saves.rewrite(save._replace(race=race))
        self._family.forget(player)

    def _is_used(self, name: str, cast: tuple[Player, ...]) -> bool:
        return bool(name_refusal(name, (*cast, *self._family.now.people)))

    def _person(self, name: str, colour: Colour) -> Player:
        return self._family.now.named(name) or Player(tidy(name), colour)


def _in_place_of(old: Player, new: Player, player: Player) -> Player:
    return replace(player, id=new.id, name=new.name) if player.id == old.id else player
