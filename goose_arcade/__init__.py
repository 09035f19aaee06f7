"""The Game of the Goose as a couch party game.

The public surface is the command line, its JSON, and the stored files.
"""

__version__ = "1.0.0"
