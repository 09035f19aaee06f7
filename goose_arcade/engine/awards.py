"""An award for every player, each for something that they really did."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from goose_arcade.engine.deeds import Deed, deeds
from goose_arcade.engine.race import Race

# How good a story each deed makes.
MERIT: Mapping[Deed, int] = {
    "comeback": 90, "rescuer": 90, "death": 85, "close": 80, "opening": 75, "latecomer": 75, "flight": 70,
    "well": 65, "jail": 65, "maze": 60, "bumped": 60, "overshot": 60, "led": 55, "bumper": 50, "inn": 50,
    "sixes": 50, "bridge": 45, "ones": 40, "again": 40, "paid": 40, "waited": 35, "leap": 35, "forward": 30,
    "doubles": 25, "sevens": 20, "watched": 18, "company": 16, "home": 14, "no-well": 10, "no-death": 9,
    "no-maze": 8, "unbumped": 7, "no-jail": 6, "no-inn": 5, "first": 22, "hops": 19,
    "stairs": 13, "odd": 12, "even": 11, "sport": 1, "photo": 88, "snowball": 72, "traded": 72, "whale": 72,
    "washed": 62, "chilled": 62, "outfoxed": 58, "nests": 56, "rides": 42, "cracked": 38,
}  # fmt: skip


class Award(NamedTuple):
    deed: Deed
    amount: int  # of times, squares, turns or coins, as the deed has it


def awards_for_all(race: Race) -> dict[int, Award]:
    """One award for each seat that is present, in the order of the standings.

    There are as many different awards as the deeds allow. A deed goes first to whoever did most of it.
    """
    done = deeds(race)
    most: dict[Deed, int] = {deed: max(theirs.get(deed, 0) for theirs in done.values()) for deed in MERIT}

    def worth(claim: tuple[int, Deed]) -> float:
        seat, deed = claim
        amount = done[seat][deed]
        return MERIT[deed] * (0.5 + 0.5 / amount if deed == "close" else amount / most[deed])

    claims = sorted(((seat, deed) for seat in done for deed in done[seat]), key=worth, reverse=True)
    wishes = {seat: [deed for claimant, deed in claims if claimant == seat] for seat in done}
    holders: dict[Deed, int] = {}
    for seat, deed in claims:
        if deed not in holders and seat not in holders.values():
            holders[deed] = seat
    left_over = [
        seat for seat in done if seat not in holders.values() and not _make_room(seat, wishes, holders, set())
    ]
    given = {seat: deed for deed, seat in holders.items()}
    for seat in left_over:
        given[seat] = min(wishes[seat], key=Counter(given.values()).__getitem__)
    return {seat: Award(given[seat], done[seat][given[seat]]) for seat in race.state.standings}


def _make_room(
    seat: int, wishes: Mapping[int, list[Deed]], holders: dict[Deed, int], tried: set[Deed]
) -> bool:
    """Give this seat a deed of its own, if need be by moving others on to theirs (Kuhn's matching)."""
    for deed in sorted(wishes[seat], key=holders.__contains__):
        if deed not in tried:
            tried.add(deed)
            if deed not in holders or _make_room(holders[deed], wishes, holders, tried):
                holders[deed] = seat
                return True
    return False
