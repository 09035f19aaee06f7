"""A stand-in player for the real window, shared by tests, screenshots, benchmark and monkey."""

import goose_arcade.window  # noqa: F401  (It sets pyglet up, so it goes first.)
