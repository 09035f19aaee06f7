"""A Mixer in a process of its own, since a process chooses its sound device only once.

Reads calls as lines of JSON, and answers each with the driver's name and the number of channels.
"""

import json
import sys
from operator import attrgetter

from goose_arcade.audio import Mixer
from goose_arcade.quirks.alsa_noise import hushed

with hushed():
    import arcade  # noqa: F401 - As in the game, it is Arcade's import that opens the device.
    from pyglet.media import get_audio_driver

mixer = Mixer()
mixer.speech.on = True
for line in sys.stdin:
    method, *arguments = json.loads(line)
    attrgetter(method)(mixer)(*arguments)
    print(json.dumps([type(get_audio_driver()).__name__, mixer.channels]), flush=True)
mixer.close()
