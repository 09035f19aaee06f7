"""What a game is about to show: the next throwing, the moves, and at last the podium.

Each is rehearsed with the code that will draw it, so that no reel and no goose waits for a picture.
"""

from dataclasses import replace

from goose_arcade.animation.pose import Mood
from goose_arcade.animation.timeline import Timeline
from goose_arcade.engine.awards import awards_for_all
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rounds import is_alone, throwers
from goose_arcade.engine.rules import FACES
from goose_arcade.engine.turns import Method, ReelTurn, turn_for
from goose_arcade.render.canvas import Canvas
from goose_arcade.session.options import turn_options
from goose_arcade.ui.board.ahead import sketch_the_flock, sketch_the_moves
from goose_arcade.ui.board.flock import Moment
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.cup.daylight import draw_daylight
from goose_arcade.ui.dice.equipment import Equipment
from goose_arcade.ui.dice.reel_machine import draw_every_face
from goose_arcade.ui.dice.reels import MACHINE
from goose_arcade.ui.dice.turn_controls import panel_for
from goose_arcade.ui.play.standings import Standings
from goose_arcade.ui.players.cards import head_picture
from goose_arcade.ui.results.podium import Podium
from goose_arcade.ui.round.card import Card, draw_player
from goose_arcade.ui.round.layout import CardPlaces, card_boxes
from goose_arcade.ui.round.running_order import draw_throw_row, throw_rows
from goose_arcade.ui.turn.caption import draw_caption
from goose_arcade.ui.turn.layout import LARGE_CAPTION
from goose_arcade.ui.turn.thrower import draw_panel, draw_thrower
from goose_arcade.ui.turn.thrown_dice import draw_count, draw_tumbling
from goose_arcade.ui.widgets.prompts import cap_for

CARD_MOODS: tuple[Mood, ...] = "stand", "cheer", "honk"
MID_CALL = 0.5


def paint_game_ahead(canvas: Canvas, equipment: Equipment, race: Race) -> None:
    """For a screen that leads to this race: its board, and all that it begins with."""
    world = canvas.world()
    draw_daylight(world, race.cup_race)
    draw_squares(world, race.rules)
    world.end_scenery()
    sketch_play(canvas, equipment, race)


def sketch_play(canvas: Canvas, equipment: Equipment, race: Race, timeline: Timeline | None = None) -> None:
    """The moves that are being shown, and then all until the throws after the next."""
    seats, racing = throwers(race), race.state.racing
    rolls = timeline is not None and any(move.tumble < 1 for move in timeline.under_way)
    options = turn_options(equipment.settings)
    if rolls or (
        is_alone(race) and any(Method.of(race, seat, options).mode == "automatic" for seat in seats)
    ):
        canvas.sketch(_tumbling)
    if timeline:
        sketch_the_moves(canvas, race, timeline)
    sketch_the_flock(canvas, race.rules, race.present)
    if race.state.over:
        canvas.sketch(_podium, race, 0.5)
        canvas.sketch(_podium, race, 1)
        return
    if is_alone(race):
        for seat in seats:
            canvas.sketch(_call, race.players[seat])
            canvas.sketch(_panel, equipment, race, seat)
    else:
        undeclared = replace(race, declared=())  # or each throw would have all the cards sketched again
        for seat in racing:
            canvas.sketch(_card, equipment, undeclared, seat)
    canvas.sketch(_standings, race)
    if race.together:
        canvas.sketch(_running_order, tuple(race.players[seat] for seat in racing))
    if seats:
        canvas.sketch(_count, race.players[seats[0]])
    if seats and is_alone(race):
        canvas.sketch(_call, race.players[next((seat for seat in racing if seat > seats[0]), racing[0])])
    canvas.sketch(_captions, tuple(race.present))
    canvas.sketch(draw_squares, race.rules)  # as the pause menu shows them


def _call(canvas: Canvas, player: Player) -> None:
    draw_panel(canvas, player, big_moment=False)
    for called in (MID_CALL, 1):
        draw_thrower(canvas, player, called)


def _panel(canvas: Canvas, equipment: Equipment, race: Race, seat: int) -> None:
    turn = turn_for(race, seat, turn_options(equipment.settings))
    panel = panel_for(turn, race.rules, equipment)
    panel.draw(canvas, cap_for("confirm", equipment.devices.last, equipment.settings.now))
    if isinstance(turn, ReelTurn):
        draw_every_face(canvas, MACHINE)


def _card(canvas: Canvas, equipment: Equipment, race: Race, seat: int) -> None:
    racing, player = race.state.racing, race.players[seat]
    places = CardPlaces.of(card_boxes(len(racing))[racing.index(seat)])
    turn = turn_for(race, seat, turn_options(equipment.settings)) if seat in throwers(race) else None
    card = Card(turn, race.rules, equipment.mixer, equipment.settings)
    card.draw_still(canvas, places, player, race.state.peons[seat])
    card.draw_moving(canvas, places)
    for mood in CARD_MOODS:
        draw_player(canvas, places, player, mood)
    if card.machine:
        draw_every_face(canvas, places.throw)
        for face in FACES:
            canvas.picture(f"dice/{face}", places.hints.centre, round(places.hints.height * 0.9))
    elif turn:
        for face in FACES:
            card.dice = face, face
            card.update(1)
            card.draw_moving(canvas, places)


def _standings(canvas: Canvas, race: Race) -> None:
    Standings().draw(canvas, race, Moment(race.state, race.state.leader, {}))


def _running_order(canvas: Canvas, players: tuple[Player, ...]) -> None:
    for player, row in zip(players, throw_rows(len(players)), strict=True):
        draw_throw_row(canvas, row, player, (1, 2), moving=False)
    for face in FACES:
        draw_throw_row(canvas, throw_rows(1)[0], players[0], (face, face), moving=False)


def _tumbling(canvas: Canvas) -> None:
    for face in FACES:
        draw_tumbling(canvas, (face, face), 1)


def _count(canvas: Canvas, player: Player) -> None:
    for face in FACES:
        draw_count(canvas, player, (face, face), 1)


def _captions(canvas: Canvas, players: tuple[Player, ...]) -> None:
    for player in players:
        draw_caption(canvas, player.name, head_picture(player))
        draw_caption(canvas, player.name, head_picture(player), LARGE_CAPTION)


def _podium(canvas: Canvas, race: Race, party: float) -> None:
    Podium(race, awards_for_all(race)).draw(canvas, party, None)
