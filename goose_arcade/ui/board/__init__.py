"""The board, the geese on it, and the panels beside it."""
