"""Everyone in a row under the board, the leader first, with square, wait and purse."""

from itertools import accumulate
from math import exp

from goose_arcade.animation.spiral import POT
from goose_arcade.animation.symbols import head_picture
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import START
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, FADED_INK, GOLD, INK, RED, SAFE, SMALL
from goose_arcade.ui.board.flock import Moment
from goose_arcade.ui.dice.egg import draw_eggs
from goose_arcade.ui.play_layout import STANDINGS

NARROWEST, WITH_SQUARE, NAMED_WIDTH, WIDEST = 68, 128, 300, 410
HEAD, POT_ROOM = 72, 118
SLIDE_RATE = 12


class Standings:
    def __init__(self) -> None:
        self.sliding = False
        self._boxes: dict[int, Box] = {}

    def update(self, seconds: float, race: Race, moment: Moment, *, reduced_motion: bool) -> None:
        """Whoever overtakes slides past."""
        share, targets = 1 if reduced_motion else 1 - exp(-SLIDE_RATE * seconds), _places(race, moment)
        before, self._boxes = self._boxes, {}
        for seat, box in targets.items():
            behind = (before.get(seat, box).x - box.x) * (1 - share)
            self._boxes[seat] = box._replace(x=box.x + behind) if abs(behind) > 1 else box
        self.sliding = self._boxes != targets

    def draw(self, canvas: Canvas, race: Race, moment: Moment) -> None:
        places = _places(race, moment)
        canvas.panel(
            "field", STANDINGS.column(0, max(box.right for box in places.values()) + 8 - STANDINGS.x)
        )
        for seat, box in reversed(places.items()):
            _draw_place(canvas, race, moment, seat, self._boxes.get(seat, box))
        if race.rules.has_stakes:
            canvas.picture("props/pot", POT.shifted(10, 30), 110)
            pot = Box.around(POT.shifted(10, 48), 80, 44)
            canvas.text(str(moment.state.pot), pot, BODY + 4, CREAM, heading=True, outlined=True)


def _places(race: Race, moment: Moment) -> dict[int, Box]:
    """Names for all if there is room, or else for the leader."""
    # The first place changes hands when the crown does, and not in mid-hop.
    seats = sorted(moment.state.standings, key=lambda seat: seat != moment.leader)
    room = STANDINGS.trimmed(left=8, right=POT_ROOM if race.rules.has_stakes else 8)
    widths = [min(WIDEST, room.width / len(seats))] * len(seats)
    if widths[0] < NAMED_WIDTH:
        first = 0 if moment.leader is None else min(WIDEST, room.width - (len(seats) - 1) * NARROWEST)
        others = len(seats) - bool(first)
        widths = [first] * bool(first) + [min(WITH_SQUARE, (room.width - first) / others)] * others
    lefts = accumulate(widths, initial=0.0)
    return {seat: room.column(left, width) for seat, left, width in zip(seats, lefts, widths, strict=False)}


def _draw_place(canvas: Canvas, race: Race, moment: Moment, seat: int, box: Box) -> None:
    state, player, peon = moment.state, race.players[seat], moment.state.peons[seat]
    inside = box.trimmed(4, 10, 4, box.bottom - SAFE.bottom)
    head = box.column(4, HEAD - 8).centre
    if seat == moment.leader:
        canvas.panel("flat", box.inset(0, 7), tint=GOLD)
    canvas.picture(head_picture(player), head, HEAD)
    if seat == moment.leader:
        canvas.picture("props/crown", head.shifted(-4, -40), 48, angle=-10)
    if badge := "lock" if peon.held else "hourglass" if peon.wait else "robot" if player.computer else "":
        canvas.picture(f"icons/{badge}", head.shifted(22, -22), 32)
    draw_eggs(canvas, head.shifted(4, 26), peon.eggs, 22)
    if race.rules.has_stakes:
        purse = race.purse(seat, state)
        coins = Box.around(head.shifted(10, 8), 44, 28).kept_in(SAFE)
        canvas.panel("flat", coins.inset(-2), tint=INK)
        canvas.panel("flat", coins, tint=RED if purse < 0 else GOLD)
        canvas.text(str(purse), coins.inset(2, 0), SMALL, CREAM if purse < 0 else INK)
    if box.width < WITH_SQUARE:
        return
    words = inside.trimmed(left=HEAD - 2, top=10)
    if box.width >= NAMED_WIDTH:
        name = canvas.text(player.name, words.trimmed(right=54), BODY, align="left", heading=True)
        words = words._replace(x=name.right + 8)
    square = words.column(0, 46)
    if seat in state.places:
        prize = "icons/trophy" if seat == state.winner else "icons/medal"
        canvas.picture(prize if peon.square is None else "pictures/pond", square.centre, 38)
    elif peon.square == START:
        canvas.picture("pictures/start", square.centre, 40)
    else:
        canvas.text(str(peon.square), square, BODY, FADED_INK if seat != moment.leader else INK)
