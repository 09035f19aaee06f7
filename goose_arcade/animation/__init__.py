"""Where things are on the board, and how they move between two states. Time goes in as a number."""
