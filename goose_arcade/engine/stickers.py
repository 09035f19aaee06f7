"""What a race leaves in the family's albums: each player's stickers, and the feats that may be records."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from goose_arcade.engine import events as ev
from goose_arcade.engine.awards import awards_for_all
from goose_arcade.engine.deeds import Deed, deeds
from goose_arcade.engine.race import Race

Record = Literal["quickest", "leap", "comeback", "wave", "nests"]

# These give their sticker to everyone who does them, and not only with the award.
OF_THE_PLACES: tuple[Deed, ...] = (
    "nests", "cracked", "whale", "washed", "snowball", "chilled", "traded", "outfoxed", "rides", "photo",
)  # fmt: skip


class Feat(NamedTuple):
    holder: str  # a player's id
    amount: int


def been_to(board: str) -> str:
    return f"{board}/played"


def won_on(board: str) -> str:
    return f"{board}/won"


def stickers(race: Race) -> dict[str, frozenset[str]]:
    """By player's id, for a race that is over. A sticker is the name of a deed, or else of a board's."""
    awards, board, state = awards_for_all(race), race.rules.board.name, race.state
    winners = state.places if race.rules.everyone_finishes else state.places[:1]
    return {
        race.players[seat].id: frozenset(
            [
                awards[seat].deed,
                been_to(board),
                *[won_on(board)] * (seat in winners),
                *done.keys() & OF_THE_PLACES,
            ]
        )
        for seat, done in deeds(race).items()
    }


def feats(race: Race) -> dict[Record, Feat]:
    """The best of each kind in a race that is over. Only people set records, and only in contests."""
    events = [event for step in race.steps for event in step.events]
    done, winner = deeds(race), race.state.winner
    claims: list[tuple[Record, int, int]] = [
        (record, seat, theirs.get(record, 0))
        for seat, theirs in done.items()
        for record in ("leap", "comeback", "nests")
    ]
    claims += [
        ("wave", e.seat, len(e.hit)) for e in events if isinstance(e, ev.Tricked) and e.trick == "wave"
    ]
    if winner is not None and ev.Finished(winner, 1) in events:
        claims.append(("quickest", winner, sum(step.before.turn == winner for step in race.throws)))
    best: dict[Record, Feat] = {}
    for record, seat, amount in claims if race.is_a_contest else ():
        player = race.players[seat]
        if amount and seat in done and not player.computer and beats(record, amount, best):
            best[record] = Feat(player.id, amount)
    return best


def beats(record: Record, amount: int, standing: Mapping[Record, Feat]) -> bool:
    """To equal a record is not to break it."""
    if record not in standing:
        return True
    return amount < standing[record].amount if record == "quickest" else amount > standing[record].amount
