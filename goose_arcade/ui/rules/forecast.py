"""A rule set's odds, drawn in the caption. They are simulated in slices, so the window never freezes."""

import time
from random import Random

from goose_arcade.animation.choreography import MEAN_MOVE, SLOWNESS
from goose_arcade.engine.odds import Flaw, Odds, Simulation, flaw, minutes
from goose_arcade.engine.rules import Rules
from goose_arcade.language import _, rulebook
from goose_arcade.language.formats import percent
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import FADED_INK, GOLD, RED, SMALL
from goose_arcade.ui.layout import CAPTION_INSIDE
from goose_arcade.ui.widgets.prompts import Cap, draw_prompt

SLICE = 0.008  # seconds of each frame
FIRST_ESTIMATE, ENOUGH = 100, 20_000  # games
LONGEST_WORK = 4.0  # seconds of simulating, for rules whose games are very long
CHART = CAPTION_INSIDE.band(0, 122).column(0, 760)
VERDICT = CAPTION_INSIDE.trimmed(left=776, top=4)
CURE = VERDICT.band(-56, 62)


class Forecast:
    def __init__(self, rules: Rules, players: int, *, together: bool = False) -> None:
        self.rules, self.players = rules, players
        self.odds: Odds | None = None
        self.flaw: Flaw | None = None
        self._simulation = Simulation(rules, players, Random(0), together=together)
        self._worked = 0.0

    @property
    def busy(self) -> bool:
        return self._simulation.games < ENOUGH and self._worked < LONGEST_WORK

    def update(self) -> None:
        if not self.busy:
            return
        until = time.perf_counter() + SLICE
        while time.perf_counter() < until:
            self._simulation.play()
        self._worked += SLICE
        # Figures that changed every frame could not be read.
        due = 1.5 * self.odds.games if self.odds else FIRST_ESTIMATE if self._worked < 0.1 else 1
        if self._simulation.games >= due or not self.busy:
            self.odds = self._simulation.odds()
            self.flaw = flaw(self.rules, self.odds)

    def length(self, pace: str) -> str:
        if self.odds is None:
            return ""
        throws = self.odds.usual_throws, self.odds.long_throws
        move = MEAN_MOVE * SLOWNESS[pace]
        return rulebook.length(*(minutes(count, move, self._simulation.at_once) for count in throws))

    def minutes(self, pace: str, races: int) -> str:
        """How long so many races usually take. Empty until that is known."""
        if self.odds is None:
            return ""
        usual = minutes(self.odds.usual_throws * races, MEAN_MOVE * SLOWNESS[pace], self._simulation.at_once)
        return _("{count} min", count=usual)

    def draw(self, canvas: Canvas) -> None:
        heading = CHART.band(4, 32)
        canvas.text(
            _("Chance to win, in order of play"), heading.trimmed(right=296), SMALL, FADED_INK, "left"
        )
        if self.odds is None:
            return
        canvas.text(
            _("Draw: {share}", share=percent(self.odds.draw)),
            heading.column(-290, 270),
            SMALL,
            FADED_INK,
            "right",
        )
        bars = CHART.trimmed(top=40).row(self.players, 130, 3)
        for share, box in zip(self.odds.wins, bars, strict=True):
            height = 3 + 45 * share / (max(self.odds.wins) or 1)
            canvas.fill(
                Box(box.x + 6, box.y + 50 - height, box.width - 12, height), RED if self.flaw else GOLD
            )
            canvas.text("".join(percent(share).split()), box.band(-30, 30), SMALL)
        if self.flaw is None and self.odds.crowded:
            canvas.text(rulebook.nowhere(self.odds), VERDICT, SMALL, RED)
        elif self.flaw is None:
            draw_prompt(canvas, VERDICT.band(0, 60), Cap(icon="icons/check"), _("These rules play well."))
            canvas.text(rulebook.nowhere(self.odds), VERDICT.band(-60, 58), SMALL, FADED_INK)
        else:
            canvas.text(
                rulebook.warning(self.flaw, self.odds),
                VERDICT.band(0, 60) if self.flaw.remedy else VERDICT,
                SMALL,
                RED,
            )
