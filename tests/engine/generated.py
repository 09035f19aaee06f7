"""Hypothesis strategies, and settings under which every run tries the same examples."""

from typing import get_args

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from goose_arcade.engine.rules import EVERY_THROW, Overshoot
from goose_arcade.storage.rule_folder import BUILT_IN, built_in


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


dice = st.sampled_from(EVERY_THROW)
seeds = st.integers(0, 10**9)
table_sizes = st.integers(2, 12)
built_in_rules = st.sampled_from(BUILT_IN).map(built_in)

_amounts, _targets = st.integers(0, 9), st.integers(0, 63)
_anywhere = {
    "name": st.text(max_size=8),
    "picture": st.sampled_from(["goose", "bridge", "dice", "inn", "well", "maze", "jail", "death"]),
    "pay": _amounts,
    "forfeit": st.sampled_from(["Sing a song", "{name} <b>100%s</b>"]),
}
_stops = {"wait": _amounts, **dict.fromkeys(("hold", "displace", "throw_again"), st.booleans())}
_stops |= {"egg": st.booleans(), "snowball": st.booleans(), "wave": _amounts, "trade": _amounts}
_ways_out = {"rescue": st.sampled_from(["landing", "passing"]), "escape": st.integers(1, 6)}
_effects = st.one_of(
    st.fixed_dictionaries(
        {}, optional={**_anywhere, **_stops, "go_to": _targets, "back_by_throw": st.booleans()}
    ),
    st.fixed_dictionaries({}, optional={**_anywhere, **_stops, **_ways_out}),
    st.fixed_dictionaries({"hold": st.just(True), **_ways_out}),
)


@st.composite
def rule_data(draw):
    """What a rule file might hold. A wall is a run of like squares, which is what makes rules go wrong."""
    squares = draw(st.dictionaries(st.integers(1, 62), _effects, max_size=10))
    for first, length, effects in draw(
        st.lists(st.tuples(st.integers(1, 62), _targets, _effects), max_size=2)
    ):
        squares |= dict.fromkeys(range(first, min(63, first + length)), effects)
    geese = draw(st.sets(st.integers(1, 62)) | st.just(set(range(1, 63))))
    geese = sorted(geese - squares.keys())
    for goose in geese[:: draw(st.integers(2, 9))]:
        squares[goose] = draw(st.fixed_dictionaries({}, optional=_anywhere))
    return {
        **draw(st.fixed_dictionaries({}, optional={"one_die_from": st.integers(0, 62)})),
        "overshoot": draw(st.sampled_from(get_args(Overshoot))),
        "occupied": draw(st.sampled_from(["share", "back", "swap", "leap"])),
        "ante": draw(_amounts),
        "meeting_pay": draw(st.sampled_from([0, 0, 1])),
        "eggs": draw(st.integers(0, 2)),
        "sand": sorted(draw(st.sets(st.integers(1, 62), max_size=8))),
        "everyone_finishes": draw(st.sampled_from([False, False, False, True])),
        "geese": geese,
        "opening": draw(st.dictionaries(dice.map("{0[0]}+{0[1]}".format), _targets, max_size=3)),
        "squares": {str(number): effects for number, effects in squares.items()},
    }
