"""The music and the effects, written as a score and synthesised: `python tools/dev.py score`."""
