"""The Game of the Goose as a couch party game.

The public surface is the command line, the stored files and the engine's released names.
"""

__version__ = "1.0.0"
