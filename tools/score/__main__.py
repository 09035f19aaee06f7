"""Renders the music and the effects into `resources/`, and prints how loud each came out."""

import argparse
from pathlib import Path

import numpy as np

from goose_arcade.audio.effects import HEADROOM
from goose_arcade.audio.library import MUSIC, SAMPLE_RATE, SOUNDS
from tools.score import ogg
from tools.score.band import Piece, perform
from tools.score.effects import EFFECTS
from tools.score.effects.kit import Effect
from tools.score.loudness import levelled, loudest_moment, overall
from tools.score.pieces import PIECES
from tools.score.room import reverberated
from tools.score.signals import Signal, band, faded, gain, panned

_ENCODER_MARGIN = 0.85  # A decoded peak can be higher than the one that was encoded.
_INAUDIBLE = gain(-54)


def render_piece(name: str, piece: Piece) -> None:
    sound = levelled(perform(piece), overall, piece.loudness, (1 - HEADROOM) * _ENCODER_MARGIN)
    _save(MUSIC / f"{name}.ogg", sound, overall(sound), piece.quality)


def render_effect(name: str, effect: Effect) -> None:
    wet = band(reverberated(panned(effect.make(), 0), effect.echo, decibels=-14), 40, 14_000)
    height = np.abs(wet).max(axis=1)
    end = np.flatnonzero(height > _INAUDIBLE * height.max())[-1]
    trimmed = faded(wet[:end], 0.0005, 0.01)
    sound = levelled(trimmed, loudest_moment, effect.loudness, HEADROOM * _ENCODER_MARGIN)
    _save(SOUNDS / f"{name}.ogg", sound, loudest_moment(sound), quality=0.6)


def _save(path: Path, sound: Signal, loudness: float, quality: float) -> None:
    ogg.write(path, sound, quality)
    print(
        f"{path.stem:12} {len(sound) / SAMPLE_RATE:7.2f} s {loudness:6.1f} LUFS"
        f"  peak {np.abs(sound).max():.2f} {path.stat().st_size / 1000:6.0f} kB"
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python tools/dev.py score", description=__doc__)
    parser.add_argument("names", nargs="*", help="the pieces and effects to render (default: all)")
    names = parser.parse_args().names or [*EFFECTS, *PIECES]
    if unknown := set(names) - {*EFFECTS, *PIECES}:
        parser.error(f"not in the score: {', '.join(sorted(unknown))}")
    for name in names:
        if name in PIECES:
            render_piece(name, PIECES[name])
        else:
            render_effect(name, EFFECTS[name])


if __name__ == "__main__":
    main()
