"""The family's table of honour."""

from typing import NamedTuple

from goose_arcade.engine.family import Family, Score
from goose_arcade.engine.players import Player


class Honour(NamedTuple):
    player: Player
    place: int | None  # None until the first win
    score: Score


def table_of_honour(family: Family) -> list[Honour]:
    """Everyone in the line-up and on the bench, by wins and then by name. Equal wins share a place."""
    scores = {player: family.score(player.id) for player in family.people}
    ranked = sorted(scores.items(), key=lambda entry: (-entry[1].wins, entry[0].name))
    places: dict[int, int] = {}
    return [
        Honour(player, places.setdefault(score.wins, row) if score.wins else None, score)
        for row, (player, score) in enumerate(ranked, 1)
    ]
