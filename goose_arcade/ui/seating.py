"""The places of the players' cards. The board is always in view.

Up to four                            Up to twelve
┌─────────────────────┬────────┐      ┌──────┬──────────────────┬──────┐
│                     │  card  │      │  4   │                  │  5   │
│      the board      │  card  │      │  0   │    the board     │  1   │
│                     │  card  │      │  2   │                  │  3   │
│ caption             │  card  │      │  6   │ 10   8   9   11  │  7   │
└─────────────────────┴────────┘      └──────┴──────────────────┴──────┘
"""

from functools import cache
from typing import NamedTuple

from goose_arcade.animation.spiral import Point
from goose_arcade.engine.players import COLOURS
from goose_arcade.engine.race import Race
from goose_arcade.render.box import Box
from goose_arcade.render.lens import WIDE, Lens
from goose_arcade.render.theme import SAFE
from goose_arcade.ui.play_layout import BOARD_ROOM, CAPTION, TOASTS

GAP, HEIGHT, TALLEST = 8, 245, 390
GOOSE_ROOM = 84  # Text must keep out of the margin, but a goose can stand there.
COLUMN = Box(1346, 46, 566, 1004)
LEFT, RIGHT = Box(8, 46, 384, 1004), Box(1528, 46, 384, 1004)
FOOT = Box(400, 805, 1120, 269)
INSIDE = Box(400, 20, 1120, 780)
RING_LENS = Lens(Point(700, 612), 0.87)
BESIDE_THE_BOARD, WITH_NO_FOOT = 4, 8  # players at most


class CardPlaces(NamedTuple):
    whole: Box
    goose: Box  # only its head, on a card with no margin
    eggs: Point
    name: Box
    hints: Box
    lower: Box  # all under the hints; it holds the next three
    square: Box
    button: Box
    throw: Box

    @classmethod
    def of(cls, box: Box) -> "CardPlaces":
        left, right = (GOOSE_ROOM * outside for outside in (box.x < SAFE.x, box.right > SAFE.right))
        unit = 1 if box.y == FOOT.y else box.height / HEIGHT
        inside = box.trimmed(left + 6, 8, right + 6, 8)
        name, lower = inside.band(2, 44 * unit), inside.trimmed(top=124 * unit)
        side = lower.column(0, 68 * unit)
        goose = Box.around(name.column(0, 54).centre, 60, 60)
        eggs = side.at(0.5, 1).shifted(0, -14)
        if left or right:
            margin = box.column(4, GOOSE_ROOM) if left else box.column(-GOOSE_ROOM - 4, GOOSE_ROOM)
            goose, eggs = Box.around(margin.at(0.5, 0.36), 112, 112), margin.at(0.5, 0.8)
        return cls(
            box, goose, eggs, name if left or right else name.trimmed(left=54),
            inside.band(46 * unit, 76 * unit), lower, side.band(2, 46 * unit), side.band(50 * unit, 44),
            lower.trimmed(left=70 * unit, bottom=max(0, lower.height - 124 * unit)),
        )  # fmt: skip


class Layout(NamedTuple):
    cards: dict[int, CardPlaces]  # by seat
    lens: Lens
    board: Box
    caption: Box | None
    toasts: Box
    pause: Box


class Seating:
    """Keeps each card in one place all evening, whatever the seats of a race. A newcomer fills a gap."""

    def __init__(self) -> None:
        self._ids: list[str] = []

    def layout(self, race: Race) -> Layout:
        by_colour = sorted(race.state.present, key=lambda seat: COLOURS.index(race.players[seat].colour))
        seats = {race.players[seat].id: seat for seat in by_colour}
        begins = not race.steps and (race.cup_race is None or race.cup_race.number == 1)
        if (begins and seats.keys() != set(self._ids)) or seats.keys().isdisjoint(self._ids):
            self._ids = list(seats)
        for newcomer in (id for id in seats if id not in self._ids):
            gap = next((at for at, id in enumerate(self._ids) if id not in seats), len(self._ids))
            self._ids[gap : gap + 1] = [newcomer]
        count = len(self._ids)
        cards = {
            seats[id]: place for id, place in zip(self._ids, _places(count), strict=False) if id in seats
        }
        if count <= BESIDE_THE_BOARD:
            return Layout(cards, WIDE, BOARD_ROOM, CAPTION, TOASTS, Box(1270, 960, 62, 62))
        roomy = count <= WITH_NO_FOOT
        caption = FOOT.band(30, 60).inset(16, 0) if roomy else None
        toasts = FOOT.band(100, 130) if roomy else INSIDE.band(26, 124)
        return Layout(cards, RING_LENS, INSIDE, caption, toasts, Box(1462, 8, 58, 58))


@cache
def _places(count: int) -> list[CardPlaces]:
    if count <= BESIDE_THE_BOARD:
        height = min(COLUMN.height, count * (TALLEST + GAP) - GAP)
        boxes = Box.around(COLUMN.centre, COLUMN.width, height).stack(count, TALLEST, GAP)
    else:
        sides = LEFT.stack(4, HEIGHT, GAP), RIGHT.stack(4, HEIGHT, GAP)
        foot = FOOT.row(4, gap=GAP)
        boxes = [*(side[row] for row in (1, 2, 0, 3) for side in sides), *(foot[at] for at in (1, 2, 0, 3))]
    return list(map(CardPlaces.of, boxes))
