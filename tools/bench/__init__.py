"""The game beside a floor, in the same run: a bare Arcade window that clears and draws one sprite."""
