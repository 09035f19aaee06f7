"""The Game of the Goose as a couch party game.

The public surface is the command line and the stored files. Every module in here is internal.
"""

__version__ = "1.0.0"
