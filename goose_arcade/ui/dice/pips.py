"""Where a die has its pips, in steps from its middle. The pictures are painted from this too."""

PIP_STEP = 0.22  # of a die's picture
_CORNERS = (-1, -1), (1, -1), (-1, 1), (1, 1)
PIPS = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: _CORNERS,
    5: (*_CORNERS[:2], (0, 0), *_CORNERS[2:]),
    6: (*_CORNERS[:2], (-1, 0), (1, 0), *_CORNERS[2:]),
}
