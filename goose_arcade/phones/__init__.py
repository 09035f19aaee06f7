"""Phones as controllers: a small web server, and the bridge from it to the session. Nothing here knows of
Arcade. Until `Phones.open` is called nothing listens, and none of the libraries for it is imported."""

from goose_arcade.phones.phones import Phones
from goose_arcade.phones.showing import Showing

__all__ = ["Phones", "Showing"]
