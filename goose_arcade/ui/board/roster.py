"""Everyone's square, wait and purse, and the heading that says whose turn it is."""

from goose_arcade.engine.game import after_this
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import FINISH, START
from goose_arcade.engine.state import State
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, FADED_INK, GOLD, GOOSE_TINTS, INK, RED, SAND, SMALL, TITLE
from goose_arcade.ui.layout import SIDE_INSIDE
from goose_arcade.ui.players.cards import goose_picture, head_picture

HEADING = SIDE_INSIDE.band(0, 100)
ROSTER = SIDE_INSIDE.band(-482, 482)
TALLEST_ROW = 200
ROOMY = 76  # from this height a row also shows how far its goose has come


def draw_heading(canvas: Canvas, race: Race, state: State, seat: int) -> None:
    player, following = race.players[seat], after_this(race.rules, state) if seat == state.turn else None
    canvas.picture(goose_picture(player), HEADING.column(0, 104).centre.shifted(0, -6), 112)
    words = HEADING.trimmed(left=112, right=64)
    canvas.text(player.name, words.band(0, 56), TITLE - 10, RED, "left", heading=True)
    if following is not None:
        line = _("Next: {name}", name=race.players[following].name)
        canvas.text(line, words.band(58, 34).trimmed(right=-40), SMALL, FADED_INK, "left")


def draw_roster(canvas: Canvas, race: Race, state: State) -> None:
    seats = state.present
    for row, (seat, box) in enumerate(zip(seats, ROSTER.stack(len(seats), TALLEST_ROW, 0), strict=True)):
        if seat == state.turn or row % 2 == 0:
            canvas.panel("flat", box.inset(0, 1), tint=GOLD if seat == state.turn else SAND, alpha=0.7)
        if box.height < ROOMY:
            canvas.picture(
                head_picture(race.players[seat]), box.column(4, box.height).centre, round(box.height)
            )
            _draw_row(canvas, race, state, seat, box.trimmed(left=box.height + 12))
        else:
            _draw_roomy_row(canvas, race, state, seat, box)


def _draw_roomy_row(canvas: Canvas, race: Race, state: State, seat: int, box: Box) -> None:
    player, size = race.players[seat], round(min(box.height - 8, 124))
    canvas.picture(goose_picture(player), box.column(4, size).centre, size)
    rest = Box.around(box.centre, box.width, min(box.height - 8, 110)).trimmed(left=size + 12)
    _draw_row(canvas, race, state, seat, rest.band(0, rest.height * 0.62))
    track = rest.trimmed(left=4, right=66)
    start, pond = track.at(0, 0.76), track.at(1, 0.76)
    come = FINISH if seat in state.places else state.squares[seat] or START
    canvas.line(start, pond, 16, INK)
    canvas.line(start, pond, 11, CREAM)
    canvas.line(start, start.towards(pond, come / FINISH), 11, GOOSE_TINTS[player.colour])
    canvas.picture("pictures/pond", pond.shifted(18, -4), 44)


def _draw_row(canvas: Canvas, race: Race, state: State, seat: int, box: Box) -> None:
    player, peon = race.players[seat], state.peons[seat]
    size = BODY if box.height > 44 else SMALL + 2
    square, rest = box.column(-76, 52), box.trimmed(right=80)

    if seat in state.places:
        canvas.picture("icons/trophy" if seat == state.winner else "icons/medal", square.centre, 38)
    elif peon.square == START:
        canvas.picture("pictures/start", square.centre, 38)
    else:
        canvas.text(str(peon.square), square, size + 2, heading=True)

    if race.rules.has_stakes:
        rest = _badge(canvas, rest, "props/coin", str(race.purse(seat, state)), 44)
    if peon.held:
        rest = _badge(canvas, rest, "icons/lock")
    elif peon.wait:
        rest = _badge(canvas, rest, "icons/hourglass", str(peon.wait), 20)
    elif player.computer:
        rest = _badge(canvas, rest, "icons/robot")
    canvas.text(player.name, rest._replace(y=box.centre.y - 19, height=38), size, align="left")


def _badge(canvas: Canvas, room: Box, icon: str, text: str = "", width: float = 0) -> Box:
    """Put an icon and its number at the right of this room, and give what is left of it."""
    canvas.picture(icon, room.column(-width - 32, 32).centre, 32)
    if text:
        canvas.text(text, room.column(-width, width), SMALL, align="left")
    return room.trimmed(right=width + 34)
