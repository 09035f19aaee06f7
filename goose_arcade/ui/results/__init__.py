"""The parts of the screens that follow a race."""
