from collections import Counter
from itertools import groupby, pairwise
from random import Random

import pytest

from goose_arcade.engine.reels import FACE_SECONDS, Reels, Strip, suggested_delay_ms

LEVELS = list(FACE_SECONDS)
RATES = [30, 60, 144]


class Screen:
    """Draws frames as a view does, and keeps the faces that each one showed."""

    def __init__(self, level="goose", fps=60, seed=1, **options):
        self.reels, self.fps = Reels(level, Random(seed), **options), fps
        self.now, self.frames = 0.0, []

    def frame(self, seconds):
        self.now += seconds
        self.reels.turn(seconds)
        self.frames.append((self.now, [reel.strip[round(reel.position)] for reel in self.reels]))
        self.reels.shown(self.now)

    def run(self, seconds):
        for _ in range(round(seconds * self.fps)):
            self.frame(1 / self.fps)
        return self

    def faces(self, reel):
        return [faces[reel] for _, faces in self.frames]

    def seen(self, reel, at):
        return [faces[reel] for shown, faces in self.frames if shown <= at][-1]


@pytest.mark.parametrize("fps", RATES)
@pytest.mark.parametrize("level", LEVELS)
def test_reels_turn_at_the_same_speed_at_any_frame_rate(level, fps):
    assert Screen(level, fps).run(2).reels[0].position == pytest.approx(2 / FACE_SECONDS[level])


@pytest.mark.parametrize("delay", [0, 0.1, 0.2])
@pytest.mark.parametrize("fps", RATES)
@pytest.mark.parametrize("level", LEVELS)
def test_each_press_gets_the_face_that_was_seen(level, fps, delay):
    chance = Random(1)
    for seed in range(10):
        screen, seen = Screen(level, fps, seed, delay=delay, wild=seed % 2 == 0), []
        for reel in (0, 1):
            at = screen.run(chance.uniform(0.35, 1)).now + chance.random() / fps
            seen.append(screen.seen(reel, at - delay))
            screen.reels.stop(at)
        assert screen.reels.dice == tuple(seen)


def test_a_press_during_a_stall_gets_the_face_that_stood_on_screen():
    screen = Screen("gander").run(1)
    seen = screen.faces(0)[-1]
    screen.frame(0.4)
    assert screen.reels.stop(1.3).face == seen


@pytest.mark.parametrize("level", LEVELS)
def test_a_stall_skips_no_face(level):
    screen = Screen(level)
    screen.frame(0)
    for seconds in [0.016, 3, 0.5, 0.016, 0.2] * 20:
        screen.frame(seconds)
    passed = [face for face, _ in groupby(screen.faces(0))]
    assert len(passed) > 6
    assert passed == [screen.reels[0].strip[index] for index in range(len(passed))]


def test_a_second_press_within_250_ms_stops_nothing():
    reels = Screen().run(2).reels
    assert [bool(reels.stop(at)) for at in (1, 1.1, 1.249, 1.251, 1.9)] == [True, False, False, True, False]


def test_a_press_from_before_the_reels_appeared_stops_nothing():
    screen = Screen(delay=0.1).run(1)
    assert screen.reels.stop(-0.01) is screen.reels.stop(0.1) is None


def test_hidden_reels_cannot_be_stopped():
    screen = Screen().run(1)
    screen.reels.hidden(screen.now)
    assert screen.reels.stop(screen.now + 0.01) is None
    assert screen.run(0.5).reels.stop(screen.now)


def test_a_stopped_reel_stands_still_and_the_other_turns_on():
    screen = Screen().run(1)
    screen.reels.stop(screen.now)
    first, second = screen.run(1).reels
    assert second.position == pytest.approx(2 * first.position)
    assert (screen.reels.live, screen.reels.dice) == (second, None)


@pytest.mark.parametrize("fps", RATES)
@pytest.mark.parametrize("level", LEVELS)
def test_every_face_has_the_same_share_of_the_time(level, fps):
    screen = Screen(level, fps).run(90)
    counts = Counter(screen.faces(0))
    assert [counts[face] / len(screen.frames) for face in range(1, 7)] == pytest.approx(
        [1 / 6] * 6, abs=0.005
    )


@pytest.mark.parametrize("wild", [False, True])
@pytest.mark.parametrize("level", LEVELS)
def test_two_blind_presses_at_fixed_times_are_fair_dice(level, wild):
    counts = Counter()
    for seed in range(720):
        screen = Screen(level, 20, seed, wild=wild).run(0.5)
        screen.reels.stop(0.11), screen.reels.stop(0.46)
        counts[screen.reels.dice] += 1
    assert len(counts) == 36
    assert sum((count - 20) ** 2 / 20 for count in counts.values()) < 66.6  # chi-squared at 0.1%


@pytest.mark.parametrize("fps", RATES)
def test_a_wild_reel_has_a_new_face_every_frame_and_the_first_reel_stays_calm(fps):
    screen = Screen("gosling", fps, wild=True).run(2)
    assert all(face != following for face, following in pairwise(screen.faces(1)))
    assert screen.faces(0) == Screen("gosling", fps).run(2).faces(0)


def rounds(order, seed=1):
    strip = Strip(order, Random(seed))
    return {tuple(strip[first + index] for index in range(6)) for first in range(0, 120, 6)}


def test_a_gosling_counts_up():
    (faces,) = rounds("counting")
    assert all(following == face % 6 + 1 for face, following in pairwise(faces))


def test_a_shuffled_strip_repeats_itself_and_differs_from_turn_to_turn():
    assert len(rounds("shuffled")) == 1
    assert rounds("shuffled", 1) != rounds("shuffled", 2)


def test_a_changing_strip_has_each_face_once_in_every_new_round():
    assert len(rounds("changing")) > 15
    assert {tuple(sorted(faces)) for faces in rounds("changing")} == {(1, 2, 3, 4, 5, 6)}


def test_a_stop_tells_how_late_it_was_for_any_face():
    screen = Screen("gosling", 100).run(0.94)
    reel = screen.reels[0]
    assert reel.lateness(1) is None
    stop = screen.reels.stop(screen.now)
    assert stop.late == reel.lateness(stop.face) == pytest.approx(0.04)
    assert reel.lateness(stop.face % 6 + 1) == pytest.approx(-0.26)


@pytest.mark.parametrize(
    ("lateness", "delay"), [([0.07, 0.083, 0.9], 80), ([-0.05], 0), ([0.4], 200), ([], 0)]
)
def test_the_suggested_delay_is_the_usual_lateness(lateness, delay):
    assert suggested_delay_ms(lateness) == delay
