"""The parts of the play screen that lie over the board, and the direction of its camera."""
