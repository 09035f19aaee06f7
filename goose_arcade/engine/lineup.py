"""How the family's line-up follows what people do before and during a game. Each gives a new family."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from goose_arcade.engine.family import Family
from goose_arcade.engine.players import COLOURS, FULL_PURSE, Player, fit_in, name_key, name_problem, newcomer
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS


def member(family: Family, name: str) -> Player | None:
    """Whoever has this name, in the line-up or on the bench."""
    key = name_key(name)
    return next((one for one in (*family.lineup, *family.bench) if name_key(one.name) == key), None)


def stranger(family: Family, names: Iterable[str]) -> Player:
    """A new player, with the first of these names that the family does not know, and a free colour."""
    return newcomer(family.lineup, (name for name in names if not family.knows(name)))


def stand_ins(family: Family, ready_made: Sequence[str]) -> list[int]:
    """The seats of the two geese that setup begins with, while nobody has changed them or played as them."""
    untouched = list(map(Player, ready_made[:FEWEST_PLAYERS], COLOURS))
    return [
        seat
        for seat, player in enumerate(family.lineup)
        if player in untouched and not family.score(player.name).games
    ]


def joined(family: Family, name: str, ready_made: Sequence[str]) -> Family:
    """With this person in the line-up, as the family knows them or else in a free colour.

    Someone with a name of their own takes the place of a stand-in. Anyone else gets the last seat.
    """
    if name_problem(name, (player.name for player in family.lineup)):
        return family
    player = member(family, name) or Player(name, COLOURS[0])
    if name not in ready_made and (seats := stand_ins(family, ready_made)):
        others = (other for seat, other in enumerate(family.lineup) if seat != seats[0])
        return family.edited(seats[0], fit_in(player, others))
    return family.seated(player) if len(family.lineup) < MOST_PLAYERS else family


def renamed(family: Family, seat: int, name: str) -> Family:
    """A card gets another name. Someone from the bench brings their dice mode and level along."""
    card = family.lineup[seat]
    known = member(family, name) or card
    return family.edited(seat, replace(card, name=name, dice_mode=known.dice_mode, level=known.level))


def removed(family: Family, player: Player, ready_made: Collection[str]) -> Family:
    """To the bench, unless this is a goose with a ready-made name who never played."""
    if player.name in ready_made and not family.score(player.name).games:
        return family.forgetting(player)
    return family.benched(player)


def following(family: Family, before: Collection[Player], after: Collection[Player]) -> Family:
    """Whoever left a race goes to the bench and whoever came to the line-up, ready for the next one."""
    for player in _absent(before, after):
        if known := member(family, player.name):
            family = family.benched(known)
    for player in _absent(after, before):
        if _absent([player], family.lineup):
            known = member(family, player.name) or replace(player, purse=FULL_PURSE)
            family = family.seated(known) if len(family.lineup) < MOST_PLAYERS else family.benched(known)
    return family


def not_playing(family: Family, playing: Collection[Player]) -> list[Player]:
    """Everyone in the family who could still join these players."""
    return _absent((*family.lineup, *family.bench), playing)


def _absent(players: Iterable[Player], others: Collection[Player]) -> list[Player]:
    names = [other.name for other in others]
    return [player for player in players if not name_problem(player.name, names)]
