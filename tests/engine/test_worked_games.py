"""Short games in the built-in rule sets, checked from end to end. The other files explain each rule."""

import pytest

from tests.engine.positions import play, throwers

# rules, from, throws, who threw, squares, pot, ending
GAMES = [
    ("family", [0, 0], "3+6 5+4", "01", (26, 53), 0, "0 next"),
    ("family", [0, 26], "6+3", "0", (0, 26), 0, "1 next"),
    ("family", [55, 1], "1+2 1+1 4+5", "010", (53, 3), 0, "1 next"),
    ("family", [0, 0], "2+4", "0", (12, 0), 0, "1 next"),
    ("family", [4, 12], "1+1", "0", (4, 12), 0, "1 next"),
    ("family", [10, 0], "2+2", "0", (22, 0), 0, "1 next"),
    ("family", [55, 0], "2+2", "0", (63, 0), 0, "0 wins"),
    ("family", [60, 0], "3+2", "0", (61, 0), 0, "1 next"),
    ("family", [60, 0], "6+6", "0", (39, 0), 0, "1 next"),
    ("family", [51, 0], "4+4", "0", (51, 0), 0, "1 next"),
    ("family", [62, 0], "3+3", "0", (0, 0), 0, "1 next"),
    ("family", [11, 17], "1+2", "0", (11, 17), 0, "1 next"),
    ("family", [17, 0], "1+1 1+1 1+1 1+1", "0110", (21, 4), 0, "1 next"),
    ("family", [29, 0], "1+1 1+1 1+1 1+2 1+2 1+1", "011110", (33, 10), 0, "1 next"),
    ("family", [29, 17], "1+1 1+1 1+1", "011", (31, 21), 0, "1 next"),
    ("family", [19, 21], "1+1 1+2", "01", (19, 24), 0, "0 next"),
    ("family", [60, 0], "1+2", "0", (63, 0), 0, "0 wins"),
    ("simple", [0, 0], "4+5", "0", (63, 0), 0, "0 wins"),
    ("simple", [53, 0], "3+3", "0", (53, 0), 0, "1 next"),
    ("simple", [60, 60], "1+1 1+1", "01", (62, 62), 0, "draw"),
    ("stakes", [4, 8], "1+1 1+2 4+4", "011", (12, 19), 4, "0 next"),
    ("stakes", [29, 25], "1+1 3+3", "01", (25, 31), 2, "0 next"),
    ("stakes", [49, 48], "1+2 2+2 1+2", "010", (55, 52), 2, "0 next"),
    ("stakes", [60, 0], "2+2", "0", (0, 0), 2, "1 next"),
    ("dutch", [29, 49], "1+1 1+2", "01", (31, 52), 0, "draw"),
    ("french", [29, 25], "1+1 3+3", "01", (25, 31), 0, "0 next"),
    ("spanish", [0, 0], "2+3 1+2 1+1", "000", (8, 0), 0, "1 next"),
]


@pytest.mark.parametrize("worked", GAMES, ids=lambda worked: "{} {} {}".format(*worked))
def test_a_worked_game_ends_as_it_should(worked):
    race = play(*worked[:3])
    state = race.state
    ending = "draw" if state.draw else f"{state.winner} wins" if state.over else f"{state.turn} next"
    assert ("".join(map(str, throwers(race))), state.squares, state.pot, ending) == worked[3:]
