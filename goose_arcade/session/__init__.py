"""The game being played and the line-up for the next. Screens tell these what a player did, and ask them
what is true. Nothing here knows of Arcade, so whole games can be played with no window."""

from goose_arcade.session.lineup import Lineup
from goose_arcade.session.session import Session

__all__ = ["Lineup", "Session"]
