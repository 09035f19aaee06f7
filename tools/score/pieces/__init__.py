"""The music. All of it keeps to G major and E minor, so that the effects are in tune with it."""

from tools.score.pieces.fair import FAIR
from tools.score.pieces.garden import GARDEN
from tools.score.pieces.lake import LAKE
from tools.score.pieces.menu import MENU
from tools.score.pieces.play import PLAY
from tools.score.pieces.seaside import SEASIDE
from tools.score.pieces.suspense import SUSPENSE

PIECES = {
    "menu": MENU,
    "play": PLAY,
    "suspense": SUSPENSE,
    "seaside": SEASIDE,
    "lake": LAKE,
    "fair": FAIR,
    "garden": GARDEN,
}
