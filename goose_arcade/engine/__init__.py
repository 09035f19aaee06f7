"""The game itself. Pure Python: time, chance and presses come in as arguments."""
