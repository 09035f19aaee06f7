"""The places of the big panels on the stage."""

from goose_arcade.render.box import Box

SIDE = Box(1346, 30, 524, 1020)
SIDE_INSIDE = Box(1368, 54, 480, 972)
SIDE_TEXT = SIDE_INSIDE.trimmed(right=24)
CAPTION = Box(66, 896, 1268, 154)
CAPTION_INSIDE = Box(96, 904, 1214, 122)
SHEET = Box(230, 34, 1460, 1012)
