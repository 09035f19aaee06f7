"""A stand-in player for the real window, shared by tests, screenshots, benchmark and monkey."""
