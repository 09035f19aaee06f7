"""A small wooden hall for the band to play in."""

import numpy as np
from scipy.signal import oaconvolve

from tools.score.signals import Signal, add, decay, faded, frames, gain, noise

_FIRST_ECHO = 0.014
# (low hertz, high hertz, weight, share of the room's decay time): wood soaks up the treble first.
_BANDS = ((160, 900, 0.55, 1.0), (900, 3000, 0.8, 0.75), (3000, 7500, 0.6, 0.4))


def reverberated(stereo: Signal, seconds: float, decibels: float) -> Signal:
    """The sound with an echo so long and so loud, which makes it longer."""
    echo = np.column_stack([_response(seconds, ear) for ear in ("left", "right")])
    wet = np.asarray(oaconvolve(stereo, echo, axes=0))
    wet *= gain(decibels) * np.sqrt((stereo**2).sum() / (wet**2).sum())
    wet[: len(stereo)] += stereo
    return wet


def _response(seconds: float, ear: str) -> Signal:
    response = np.zeros(frames(_FIRST_ECHO) + frames(seconds))
    for low, high, weight, share in _BANDS:
        length = seconds * share
        add(response, weight * faded(noise(length, low, high, ear) * decay(length), 0.01, 0.01), _FIRST_ECHO)
    return response
