"""Measures and sets loudness, in LUFS: K-weighted after ITU-R BS.1770."""

from collections.abc import Callable

import numpy as np
from scipy.ndimage import minimum_filter1d, uniform_filter1d
from scipy.signal import sosfilt

from tools.score.signals import Signal, frames, gain

# A shelf for the head and a high-pass for the ear, at 44.1 kHz.
_K_WEIGHTING = (
    (1.53084123, -2.65098000, 1.16907908, 1.0, -1.66365511, 0.71259543),
    (1.0, -2.0, 1.0, 1.0, -1.98916967, 0.98919904),
)
_LIMITER_SECONDS = 0.006


def overall(stereo: Signal) -> float:
    """The loudness of a long sound, leaving out its pauses."""
    blocks = uniform_filter1d(_power(stereo), frames(0.4), mode="wrap")[:: frames(0.1)]
    return _lufs(blocks[blocks > blocks.mean() / 10].mean())


def loudest_moment(stereo: Signal) -> float:
    """The loudness of a short sound: that of its loudest fifth of a second, about what the ear sums."""
    return _lufs(uniform_filter1d(_power(stereo), frames(0.2), mode="constant").max())


def levelled(stereo: Signal, measure: Callable[[Signal], float], target: float, ceiling: float) -> Signal:
    """The sound at the target loudness, with no sample above the ceiling."""
    for _ in range(3):  # Limiting takes a little loudness away, which the next pass gives back.
        stereo = _limited(stereo * gain(target - measure(stereo)), ceiling)
    return stereo


def _limited(stereo: Signal, ceiling: float) -> Signal:
    allowed = ceiling / np.maximum(ceiling, np.abs(stereo).max(axis=1))
    span = frames(_LIMITER_SECONDS)
    smooth = uniform_filter1d(minimum_filter1d(allowed, 2 * span, mode="wrap"), span, mode="wrap")
    return np.asarray(stereo * smooth[:, None])


def _power(stereo: Signal) -> Signal:
    return np.asarray((sosfilt(np.array(_K_WEIGHTING), stereo, axis=0) ** 2).sum(axis=1))


def _lufs(power: float) -> float:
    return float(10 * np.log10(power) - 0.691)
