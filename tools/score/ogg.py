"""Writes Ogg Vorbis files that are the same, byte for byte, each time."""

import io
import zlib
from pathlib import Path

import soundfile

from goose_arcade.audio.library import CHANNELS, SAMPLE_RATE
from tools.score.signals import Signal

_BLOCK = 8192  # libsndfile crashes when given a whole minute at once.
_HEADER = 27
_SERIAL = slice(14, 18)
_CHECKSUM = slice(22, 26)
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def write(path: Path, stereo: Signal, quality: float) -> None:
    """Encode at a quality from 0 to 1."""
    encoded = io.BytesIO()
    with soundfile.SoundFile(
        encoded, "w", SAMPLE_RATE, CHANNELS, format="OGG", subtype="VORBIS", compression_level=1 - quality
    ) as file:
        for start in range(0, len(stereo), _BLOCK):
            file.write(stereo[start : start + _BLOCK])
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(_with_fixed_serial(encoded.getvalue()))


def _with_fixed_serial(ogg: bytes) -> bytes:
    """The encoder stamps each page with a random number, which would show as a change at every render."""
    source, pages = io.BytesIO(ogg), bytearray()
    while header := source.read(_HEADER):
        lengths = source.read(header[-1])
        page = bytearray(header + lengths + source.read(sum(lengths)))
        page[_SERIAL] = b"honk"
        page[_CHECKSUM] = bytes(4)
        page[_CHECKSUM] = _checksum(page)
        pages += page
    return bytes(pages)


def _checksum(page: bytearray) -> bytes:
    """Ogg's CRC is zlib's with the bits mirrored and without the inversions."""
    crc = zlib.crc32(page.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return crc.to_bytes(4, "big").translate(_MIRRORED)
