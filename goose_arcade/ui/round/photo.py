"""The photo of a finish that several geese reached in one round: who came from how far, and who won by it."""

from goose_arcade.animation.easing import part, smooth
from goose_arcade.engine.race import Race
from goose_arcade.engine.recap import Arrival, photo_finish
from goose_arcade.language import _, ngettext
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, GOOSE_TINTS, INK, LARGE, RED, TITLE
from goose_arcade.ui.players.cards import goose_picture, pale

CARD = Box(170, 60, 1580, 960)
LANES = CARD.trimmed(40, 140, 40, 124)
RUNS = (0.08, 0.4)  # of the scene
NAME, DISTANCE = 380, 290  # widths


def draw_photo(canvas: Canvas, race: Race, progress: float) -> None:
    arrivals, run = photo_finish(race), smooth(part(progress, *RUNS))
    canvas.dim()
    canvas.panel("card", CARD)
    title = canvas.text(_("Photo finish!"), CARD.band(24, 104).inset(200, 0), TITLE + 28, RED, heading=True)
    canvas.picture("props/camera", title.at(0, 0.5).shifted(-84, 0), 130)
    height = min(LANES.height, 190 * len(arrivals))
    lanes = Box.around(LANES.centre, LANES.width, height).stack(len(arrivals), 190, 4)
    longest = race.rules.finish - min(arrival.origin for arrival in arrivals)
    for arrival, lane in zip(arrivals, lanes, strict=True):
        _draw_lane(canvas, race, lane, arrival, longest, run)
    if run == 1:
        name, level = race.players[arrivals[0].seat].name, arrivals[0].origin == arrivals[1].origin
        why = _("{name} came from furthest back, and wins!", name=name)
        if level:
            why = _("Level! {name} has the earlier seat, and wins!", name=name)
        canvas.text(why, CARD.band(-116, 90).inset(40, 0), TITLE, heading=True)


def _draw_lane(canvas: Canvas, race: Race, lane: Box, arrival: Arrival, longest: int, run: float) -> None:
    player, squares = race.players[arrival.seat], race.rules.finish - arrival.origin
    won = run == 1 and arrival.seat == race.state.winner
    canvas.panel("field", lane, tint=GOLD if won else pale(player, 0.75))
    size = round(min(170, lane.height * 1.15))
    canvas.text(player.name, lane.column(20, NAME - 30).inset(0, 2), LARGE + 6, align="left", heading=True)
    far = ngettext("{count} square", "{count} squares", squares)
    canvas.text(far, lane.column(-DISTANCE, DISTANCE - 16).inset(0, 2), LARGE + 6, heading=True)
    track = lane.trimmed(left=NAME + 40, right=DISTANCE + size / 2)
    start, end = track.at(1 - squares / longest, 0.5), track.at(1, 0.5)
    goose = start.towards(end, run)
    canvas.line(start, goose, min(26, lane.height / 3), GOOSE_TINTS[player.colour])
    chip = Box.around(start, 64, min(56, lane.height - 4))
    canvas.panel("flat", chip, tint=INK)
    canvas.text(str(arrival.origin), chip, BODY + 6, CREAM, heading=True)
    canvas.picture(goose_picture(player, "cheer" if won else "hop"), goose.shifted(size / 4, 0), size)
    if won:
        canvas.picture("props/crown", goose.shifted(size * 0.42, -size * 0.5), size / 2)
