"""The music. All of it keeps to G major and E minor, so that the effects are in tune with it."""

from tools.score.pieces.menu import MENU
from tools.score.pieces.play import PLAY
from tools.score.pieces.suspense import SUSPENSE

PIECES = {"menu": MENU, "play": PLAY, "suspense": SUSPENSE}
