"""How the family's line-up follows what people do before and during a game. Each gives a new family."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace

from goose_arcade.engine.family import Family
from goose_arcade.engine.players import Player, fit_in, named, newcomer, without
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS


def stranger(family: Family, names: Iterable[str]) -> Player:
    """A new player, with the first of these names that the family does not know, and a free colour."""
    return newcomer(family.lineup, (name for name in names if not family.named(name)))


def stand_ins(family: Family) -> list[int]:
    """The seats of the ready-made geese that make way for the first people to give their names."""
    return [seat for seat, player in enumerate(family.lineup) if player.id in family.stand_ins]


def filled_up(family: Family, names: Sequence[str]) -> Family:
    """With stand-ins until there are enough for a game. Those who are there take their names from these."""
    for seat in stand_ins(family):
        if (goose := family.lineup[seat]).name not in names:
            renamed = family.edited(replace(goose, name=stranger(family, names).name))
            family = replace(renamed, stand_ins=family.stand_ins)
    while len(family.lineup) < FEWEST_PLAYERS:
        goose = stranger(family, names)
        family = replace(family.seated(goose), stand_ins=family.stand_ins | {goose.id})
    return family


def joined(family: Family, player: Player) -> Family:
    """With this person in a stand-in's seat, or else in the last. A stand-in becomes a person in its own."""
    if player.id in family.stand_ins:
        return family.edited(player)
    if seats := stand_ins(family):
        return in_place_of(family, seats[0], player, benching=False)
    return family.seated(player)


def in_place_of(family: Family, seat: int, player: Player, *, benching: bool) -> Family:
    """A card goes to someone else. Whoever had it goes to the bench, or else is forgotten."""
    old = family.lineup[seat]
    family = family.benched(old) if benching else family.forgetting(old)
    others = family.lineup
    lineup = (*others[:seat], fit_in(player, others), *others[seat:])
    return replace(family, lineup=lineup, bench=without(family.bench, [player]))


def removed(family: Family, player: Player, ready_made: Collection[str] = ()) -> Family:
    """To the bench, unless this is a ready-made goose who never played."""
    if player.id in family.stand_ins or (player.name in ready_made and not family.score(player.id).games):
        return family.forgetting(player)
    return family.benched(player)


def following(family: Family, before: Collection[Player], after: Collection[Player]) -> Family:
    """Whoever left a race goes to the bench and whoever came to the line-up, ready for the next one."""
    for player in without(before, after):
        if known := family.person(player.id):
            family = family.benched(known)
    for player in without(without(after, before), family.lineup):
        family = family.including([player])
        if (known := family.person(player.id)) and len(family.lineup) < MOST_PLAYERS:
            family = family.seated(known)
    return family


def mistaken(family: Family, wrong: Player, right: Player, games: Collection[str]) -> Family:
    """`right` really played these games. `wrong` stays only if they have played others."""
    family = family.crediting(lambda game, id: right.id if id == wrong.id and game in games else id)
    return family if family.score(wrong.id).games else family.forgetting(wrong)


def caught_up(stored: Family, evening: Family) -> Family:
    """The stored family, which could be read only late, with all that an evening without it has changed.

    A name that is in both is one person. They keep the evening's id, which a game may be using.
    """
    new = without(evening.people, stored.people)
    absent = without(stored.people, evening.people)
    ids = {old.id: player.id for player in new if (old := named(player.name, absent))}
    family = replace(
        stored.crediting(lambda game, id: ids.get(id, id)),
        lineup=tuple(replace(player, id=ids.get(player.id, player.id)) for player in stored.lineup),
        bench=tuple(replace(player, id=ids.get(player.id, player.id)) for player in stored.bench),
        stand_ins=frozenset(ids.get(id, id) for id in stored.stand_ins),
    )
    for player in evening.people:
        if player.id not in evening.stand_ins:
            family = family.remembering(Player(player.name, player.colour), player)
    if not family.lineup or len(stand_ins(evening)) < len(evening.lineup):
        for player in without(family.lineup, evening.lineup):
            family = removed(family, player)
        for player in evening.lineup:
            family = family.seated(family.person(player.id) or player)
        family = replace(family, stand_ins=evening.stand_ins - set(ids.values()))
    return replace(
        family,
        bench=(*without(evening.bench, family.people), *family.bench),
        results={**family.results, **evening.results},
        cups={**family.cups, **evening.cups},
    )
