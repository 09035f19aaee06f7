"""The parts of the screens that choose and change rules."""
