"""The places on the play screen.

While one player throws                      While a goose moves
┌───────────────────────────┬─────────┐      ┌───────────────────────────┬─────────┐
│                           │  goose  │      │                           │  dice   │
│   the board: wide, or     │  name   │      │                           └─────────┤
│   the squares in reach    │ dice or │      │        the goose, close up          │
│                           │  reels  │      │                                     │
│ caption                   │  hints  │      │                                     │
│ standings                 │ button  │      │              caption                │
└───────────────────────────┴─────────┘      └─────────────────────────────────────┘
"""

from goose_arcade.render.box import Box

BOARD_ROOM = Box(40, 30, 1280, 850)  # what the panel and the standings leave free
CLOSE_ROOM = Box(200, 100, 1400, 800)  # where a goose acts
PANEL = Box(1338, 20, 562, 1040)
PAUSE_BUTTON = Box(PANEL.right - 84, PANEL.y + 18, 62, 62)
CLAIM = Box(PANEL.x + 10, 56, 190, 48)
EGGS = PANEL.at(1, 0).shifted(-84, 300)
DICE_CARD = Box(1440, 100, 420, 270)
INSET = Box(1350, 400, 530, 530)
STANDINGS = Box(84, 962, 1244, 84)
CAPTION = Box(84, 896, 1244, 60)
LARGE_CAPTION = Box(110, 906, 1700, 136)
TOASTS = Box(66, 896, 1268, 154)
