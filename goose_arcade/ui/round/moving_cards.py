"""The cards while a round's geese move."""

from goose_arcade.animation.pose import Mood
from goose_arcade.engine.events import Threw
from goose_arcade.engine.race import Step
from goose_arcade.render.canvas import Canvas
from goose_arcade.session.journeys import journey
from goose_arcade.session.shown import Shown
from goose_arcade.ui.round.card import draw_moving, draw_player
from goose_arcade.ui.seating import Layout


class MovingCards:
    def __init__(self) -> None:
        self._drawn: tuple[object, Canvas] | None = None

    def draw(self, canvas: Canvas, layout: Layout, shown: Shown) -> None:
        """They change only when a scene ends, so they are not worked out for every frame."""
        key = id(shown.race), shown.unseen, len(shown.acted), canvas.fit
        if not self._drawn or self._drawn[0] != key:
            self._drawn = key, _cards(canvas.blank(), layout, shown)
        canvas.paste(self._drawn[1])


def _cards(canvas: Canvas, layout: Layout, shown: Shown) -> Canvas:
    coming = {seat: throw.dice for seat, throw, _asks in shown.race.declared}
    coming |= {threw.seat: threw.dice for step in reversed(shown.to_come) for threw in _threw(step)}
    for seat, places in layout.cards.items():
        if seat < len(shown.state.peons):
            peon, went = shown.state.peons[seat], journey(shown, seat)
            if peon.square is None:
                peon = peon._replace(square=shown.race.rules.finish)
            mood: Mood = "stand" if not went else "sad" if went.end < went.origin else "cheer"
            draw_player(canvas, places, shown.race.players[seat], peon, mood)
            draw_moving(canvas, places, peon, went, (went and went.dice) or coming.get(seat, ()))
    return canvas


def _threw(step: Step) -> list[Threw]:
    return [event for event in step.events[:1] if isinstance(event, Threw)]
