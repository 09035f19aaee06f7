"""Players off the board: their cards, their seats and the draw for the order of play."""
