"""A voice that needs no program: a hum, as long as the line."""

import io
import wave

RATE, LETTER = 22050, 0.05  # seconds


def hum(line):
    with wave.open(data := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, RATE, 0, "NONE", ""))
        sound.writeframes((b"\x00\x20" * 25 + b"\x00\xe0" * 25) * int(len(line) * LETTER * RATE / 50))
    return data.getvalue()
