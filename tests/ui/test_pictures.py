"""The rendered pictures, measured as the game loads them."""

from itertools import combinations
from typing import get_args

import numpy as np
import pytest
from PIL import Image

from goose_arcade.animation.pose import Mood
from goose_arcade.animation.spiral import FEET
from goose_arcade.render import pictures
from goose_arcade.render.theme import CREAM, GOOSE_TINTS

MOODS = get_args(Mood)
# On linear light: Machado's model of each colour blindness at full severity, and plain luminance.
EYES = {
    "protanopia": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deuteranopia": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritanopia": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
    "grey": [[0.213, 0.715, 0.072]] * 3,
}
GAMMA = 2.2


def seen(name, eyes):
    """At 60 px on a card, with channels from 0 to 1."""
    card = Image.alpha_composite(
        Image.new("RGBA", (60, 60), CREAM), pictures.read(name).resize((60, 60), Image.Resampling.LANCZOS)
    )
    light = (np.array(card.convert("RGB")) / 255) ** GAMMA
    return np.clip(light @ np.transpose(EYES[eyes]), 0, 1) ** (1 / GAMMA)


def opacity(name):
    return np.array(pictures.read(name).getchannel("A"))


@pytest.mark.parametrize("eyes", EYES)
@pytest.mark.parametrize("mood", [*MOODS, "head"])
def test_any_two_small_geese_differ_plainly_for_the_colour_blind(mood, eyes):
    geese = {colour: seen(f"geese/{colour}-{mood}", eyes) for colour in GOOSE_TINTS}
    for one, other in combinations(geese, 2):
        plainly_different = np.abs(geese[one] - geese[other]).max(axis=2) > 0.25
        assert plainly_different.mean() > 0.05, (one, other)


@pytest.mark.parametrize("mood", MOODS)
def test_a_goose_is_whole_and_keeps_its_feet_on_the_ground(mood):
    for colour in GOOSE_TINTS:
        solid = opacity(f"geese/{colour}-{mood}") > 128
        assert solid.sum() == solid[1:-1, 1:-1].sum(), colour
        assert solid.nonzero()[0].max() / len(solid) == pytest.approx(0.5 + FEET, abs=0.035), colour


@pytest.mark.parametrize(
    ("name", "shown"),
    [("geese/red-stand", 380), ("geese/red-cheer", 380), ("dice/6", 300), ("tiles/goose", 224)],
)
def test_what_is_shown_large_is_sharp_at_4k(name, shown):
    assert pictures.read(name, sharp=True).width >= 2 * shown


@pytest.mark.parametrize("name", ["props/halo", "panels/frame"])
def test_what_goes_round_something_is_clear_in_the_middle(name):
    alpha = opacity(name)
    third = len(alpha) // 3
    assert alpha[third:-third, third:-third].max() < 8 < alpha.max()
