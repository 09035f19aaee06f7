from goose_arcade.engine.family import Family, Result
from goose_arcade.engine.honours import table_of_honour
from tests.engine.positions import NAMES, PLAYERS


def test_equal_wins_share_a_place_and_no_wins_have_none():
    winners = ["Dan", "Dan", "Bob", "Bob", "Cat"]
    results = {str(game): Result(NAMES[:4], winner) for game, winner in enumerate(winners)}
    table = table_of_honour(Family(PLAYERS[:2], PLAYERS[2:4], results))
    assert [(player.name, place, score.wins) for player, place, score in table] == [
        ("Bob", 1, 2), ("Dan", 1, 2), ("Cat", 3, 1), ("Ann", None, 0),
    ]  # fmt: skip
