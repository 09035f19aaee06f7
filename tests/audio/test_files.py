"""The rendered files, as the game decodes them, measured apart from the tool that levelled them."""

from functools import cache
from itertools import combinations

import numpy as np
import pytest

from goose_arcade.audio.effects import HEADROOM
from goose_arcade.audio.library import BYTES_PER_SECOND, MUSIC, SAMPLE_RATE, SOUNDS, Loop, decode

THEMES = ["menu", "play", "suspense"]
PLACES = ["seaside", "lake", "fair", "garden"]
PIECES = [*THEMES, *PLACES]
COLOURS = [
    "red",
    "blue",
    "yellow",
    "green",
    "purple",
    "orange",
    "pink",
    "teal",
    "brown",
    "sky",
    "lime",
    "white",
]
HONKS = [f"honk-{colour}" for colour in COLOURS]
HOPS = [f"hop-{count}" for count in range(1, 13)]
SQUARES = ["goose", "bridge", "dice", "inn", "well", "maze", "jail", "death", "jump"]
PRAISE = ["spot-on", "crown", "cheer", "award"]
OUTINGS = ["egg", "crack", "whale", "wave", "snowman", "snowball", "carousel", "ride-on", "ride-back"]
EVENTS = [
    *HONKS,
    *SQUARES,
    *PRAISE,
    *OUTINGS,
    "splash",
    "bounce",
    "bump",
    "swap",
    "free",
    "again",
    "big-moment",
    "draw",
    "shutter",
    "sticker",
    "right",
    "wrong",
]
MENUS = ["confirm", "back", "refuse", "shuffle", "toast", "undo"]
SUSPENSE = ["so-close", "drumroll", "gasp", "leap"]
ROUTINE = [*HOPS, *MENUS, *SUSPENSE, "dice-roll", "dice-land", "reel-stop", "coin", "wait"]
TICKS = ["move", "type", "countdown", "reel-tick", "tally"]
EFFECTS = ["fanfare", *EVENTS, *ROUTINE, *TICKS]


def stereo(data):
    return np.frombuffer(data, np.int16).reshape(-1, 2) / np.float32(32768)


@cache
def decoded(name):
    return b"".join(decode(((MUSIC if name in PIECES else SOUNDS) / f"{name}.ogg").read_bytes()))


def seconds(name):
    return len(decoded(name)) / BYTES_PER_SECOND


def weighted_power(sound):
    """The power of each sample after a close fit to BS.1770's K-weighting, for up to three seconds."""
    size = 1 << 17
    hertz = np.fft.rfftfreq(size, 1 / SAMPLE_RATE)
    treble = (hertz / 1682) ** 4
    weights = hertz**2 / (hertz**2 + 38**2) * np.sqrt((1 + 2.51 * treble) / (1 + treble))
    return (np.fft.irfft(np.fft.rfft(sound.T, size) * weights) ** 2).sum(axis=0)


def lufs(power):
    return 10 * np.log10(power) - 0.691


def loudest_moment(name):
    energy, window = np.cumsum(weighted_power(stereo(decoded(name)))), SAMPLE_RATE // 5
    return lufs((energy[window:] - energy[:-window]).max() / window)


def test_every_effect_is_there_and_the_files_are_small():
    assert sorted(path.stem for path in SOUNDS.iterdir()) == sorted(EFFECTS)
    assert sum(path.stat().st_size for path in SOUNDS.iterdir()) < 3_000_000


def test_every_piece_is_there_and_the_files_are_small():
    sizes = {path.stem: path.stat().st_size for path in MUSIC.iterdir()}
    assert sorted(sizes) == sorted(PIECES)
    assert sum(sizes[name] for name in THEMES) < 3_500_000
    assert all(sizes[name] <= 560_000 for name in PLACES)


def test_the_music_is_slow_to_repeat():
    assert seconds("play") >= 90
    assert seconds("menu") >= 45
    assert all(60 <= seconds(name) <= 75 for name in PLACES)


def test_a_loop_reads_on_from_its_last_sample_to_its_first():
    twice = 2 * decoded("suspense")
    loop, size = Loop((MUSIC / "suspense.ogg").read_bytes()), 50_004
    assert b"".join(loop.read(size) for _ in range(0, len(twice), size)).startswith(twice)


@pytest.mark.parametrize("name", PIECES)
def test_a_loop_has_no_click_or_hole_where_it_joins(name):
    seam = stereo(decoded(name)[-BYTES_PER_SECOND:] + decoded(name)[:BYTES_PER_SECOND])
    steps = np.abs(np.diff(seam, axis=0))
    assert steps[SAMPLE_RATE - 1].max() < np.percentile(steps, 90)
    assert seam.reshape(100, -1).std(axis=1).min() > 0.001


@pytest.mark.parametrize("name", PIECES)
def test_the_music_keeps_an_even_level_under_the_effects(name):
    music = stereo(decoded(name))
    stretches = np.array_split(music, len(music) // (1 << 17) + 1)
    levels = np.array([lufs(weighted_power(stretch).sum() / len(stretch)) for stretch in stretches])
    assert np.ptp(levels) < 8
    assert -27.5 < np.median(levels) < -23
    assert levels.max() < -21
    assert np.abs(music).max() <= 1 - HEADROOM


@pytest.mark.parametrize(("names", "target"), [(["fanfare"], -15), (EVENTS, -17), (ROUTINE, -20)])
def test_effects_of_a_kind_are_equally_loud(names, target):
    assert {name: loudest_moment(name) for name in names} == pytest.approx(
        dict.fromkeys(names, target), abs=1
    )


def test_ticks_are_soft_and_the_reels_tick_is_over_before_the_next():
    assert all(-34 < loudest_moment(name) < -23 for name in TICKS)
    assert seconds("reel-tick") < 1 / 15


def test_the_drumroll_swells_for_about_a_second():
    quarters = stereo(decoded("drumroll"))[:SAMPLE_RATE].reshape(4, -1).std(axis=1)
    assert (quarters[1:] > 1.2 * quarters[:-1]).all()
    assert seconds("drumroll") < 1.3


@pytest.mark.parametrize(
    ("name", "length"), [("wave", 2), ("carousel", 1.8), ("ride-on", 1.2), ("ride-back", 1.2)]
)
def test_an_effect_lasts_as_long_as_the_move_that_it_goes_with(name, length):
    assert seconds(name) == pytest.approx(length, abs=0.2)


def test_the_snowball_lands_after_nine_tenths_of_a_second():
    twentieths = stereo(decoded("snowball"))[: 3 * SAMPLE_RATE // 2].reshape(30, -1).std(axis=1)
    assert twentieths.argmax() == 18


def test_the_gardens_music_leaves_room_for_a_voice():
    power = np.abs(np.fft.rfft(stereo(decoded("garden"))[: 60 * SAMPLE_RATE].mean(axis=1))) ** 2
    above_a_kilohertz = power[60 * 1000 :]
    assert above_a_kilohertz.sum() < 0.03 * power.sum()


def test_every_effect_fits_the_headroom_and_ends_in_silence():
    for name in EFFECTS:
        sound = np.abs(stereo(decoded(name)))
        assert sound.max() <= HEADROOM, name
        assert sound[-10:].max() < 0.002, name


def test_the_hops_climb_a_major_scale_from_g():
    strongest = [np.abs(np.fft.rfft(stereo(decoded(name))[:, 0], SAMPLE_RATE)).argmax() for name in HOPS]
    semitones = 12 * np.log2(np.array(strongest) / 392)
    assert semitones == pytest.approx([0, 2, 4, 5, 7, 9, 11, 12, 14, 16, 17, 19], abs=0.15)


def test_no_two_geese_sound_alike():
    def voiceprint(name):
        slices = np.zeros((32, 1024))
        sound = stereo(decoded(name))[: slices.size, 0]
        slices.flat[: len(sound)] = sound
        return np.abs(np.fft.rfft(slices * np.hanning(1024)))[:, :128].ravel()

    for one, other in combinations(HONKS, 2):
        assert np.corrcoef(voiceprint(one), voiceprint(other))[0, 1] < 0.6, (one, other)
