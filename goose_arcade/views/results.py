"""The podium."""

from random import Random

from goose_arcade.controls.press import Press
from goose_arcade.engine.game import can_play_on
from goose_arcade.engine.race import PlayOn
from goose_arcade.language import _, ngettext
from goose_arcade.motion.easing import arc, overshoot, part, wave
from goose_arcade.motion.spiral import Point
from goose_arcade.storage.home import Game
from goose_arcade.ui.box import Box
from goose_arcade.ui.cards import goose_picture
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.guard import Guard
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.theme import BODY, CREAM, GOLD, GOOSE_TINTS, LARGE, SAFE, STAGE
from goose_arcade.ui.widgets import Button, Widget

HEADLINE, SUBLINE = SAFE.band(10, 130), SAFE.band(140, 64)
PODIUM = Point(960, 730)
STEPS = (Point(960, 612), Point(660, 692), Point(1260, 742))  # the feet of the first, second and third
_ONE_SIDE = ((530, 870), (670, 850), (800, 875), (600, 735), (740, 720), (880, 740))
MEADOW = [Point(960 + side * across, down) for across, down in _ONE_SIDE for side in (-1, 1)]
BAR = SAFE.band(-100, 100)
PARTY = 5.0  # seconds of jumping and confetti
STILL_CHEERING = 0.9, 8.0  # a child who drums on the button must not drum the podium away
CONFETTI = 46


class Results(Screen):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._guard = Guard(self.app.clock(), *STILL_CHEERING)

    @property
    def lively(self) -> bool:
        return self.age < PARTY and not self.calm

    def refresh(self) -> None:
        if self._game.race.state.over:
            # The end has been seen, so there is nothing to come back to. Undo or playing on saves it again.
            self._game.put_away()
        else:
            self.app.back()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self.app.demo and self.age > PARTY / 2:
            self.app.restart()
        elif self.age > PARTY / 2:
            self.app.mixer.play_music("menu")

    def press(self, press: Press) -> None:
        if not self._guard.stops(press):
            super().press(press)

    def go_back(self) -> None:
        self.app.open(self.screens.pause(self._game))

    def widgets(self) -> list[Widget]:
        race = self._game.race
        side = BAR.inset(0, 8)
        left, right = side.strip(0, 620).row(2, gap=14), side.strip(-620, 620).row(2, gap=14)
        widgets: list[Widget] = [
            Button(
                "again",
                Box.around(BAR.centre, 440, 104),
                self._rematch,
                _("Play again"),
                "icons/play",
                "primary",
                LARGE,
            ),
            Button(
                "recap", right[0], lambda: self.app.open(self.screens.recap(race)), _("Recap"), "icons/chart"
            ),
            Button("more", right[1], self.go_back, _("More"), "icons/more"),
            Button("new", left[not can_play_on(race.state)], self.app.new_game, _("New game"), "icons/goose"),
        ]
        if can_play_on(race.state):
            widgets.append(
                Button("on", left[1], self._play_on, _("Play on for places"), "icons/medal", size=BODY - 4)
            )
        return widgets

    def paint(self, canvas: Canvas) -> None:
        race = self._game.race
        state, party = race.state, 1 if self.calm else part(self.age, 0, PARTY)
        if state.winner is None:
            self._paint_draw(canvas)
            return
        canvas.picture("props/rays", STEPS[0].shifted(0, -170), 760, alpha=0.8)
        canvas.picture("props/podium", PODIUM, 900)
        others = state.standings[len(STEPS) :]
        for seat, feet in sorted(zip(others, MEADOW, strict=False), key=lambda pair: pair[1].y):
            self._goose(canvas, seat, feet, 150, 26 * arc((party * 8 + seat / 3) % 1) * (party < 1))
        for place, (seat, feet) in enumerate(zip(state.standings, STEPS, strict=False)):
            self._goose(
                canvas,
                seat,
                feet,
                230 if place else 330,
                0 if place else 50 * arc(party * 7 % 1),
                cheering=seat in state.places,
            )
            if place:
                canvas.text(
                    race.players[seat].name,
                    Box.around(feet.shifted(0, -284), 310, 50),
                    LARGE,
                    CREAM,
                    heading=True,
                    outlined=True,
                )
            if seat not in state.places:
                # Only in the lead of the others: playing on decides the place.
                square = (
                    _("Square {number}", number=state.squares[seat]) if state.squares[seat] else _("Start")
                )
                canvas.text(
                    square, Box.around(feet.shifted(0, -240), 300, 36), BODY - 2, CREAM, outlined=True
                )
        crown = STEPS[0].shifted(30, -338 - 50 * arc(party * 7 % 1))
        canvas.picture("props/crown", crown, 120, zoom=overshoot(part(party, 0, 0.1)), angle=8)
        headline = _("{name} wins!", name=race.players[state.winner].name)
        canvas.text(headline, HEADLINE, 112, GOLD, heading=True, outlined=True)
        if state.pot:
            canvas.picture("props/pot", STEPS[0].shifted(-124, 236), 120)
            prize = ngettext("The pot: {count} coin", "The pot: {count} coins", state.pot)
            canvas.text(prize, SUBLINE.strip(-640, 640), LARGE, CREAM, heading=True, outlined=True)
        if party < 1:
            _confetti(canvas, party)

    def _paint_draw(self, canvas: Canvas) -> None:
        state = self._game.race.state
        canvas.text(_("It is a draw!"), HEADLINE, 112, GOLD, heading=True, outlined=True)
        why = _("Everyone gets their stakes back.") if state.pot else _("Nobody could reach the pond.")
        canvas.text(why, SUBLINE, LARGE + 4, CREAM, heading=True, outlined=True)
        for seat, box in zip(state.present, SAFE.band(700, 10).row(len(state.present), 260), strict=True):
            player, size = self._game.race.players[seat], round(min(260, box.width * 1.3))
            canvas.picture("props/shadow", box.centre, size * 0.7)
            canvas.picture(goose_picture(player, "sleep"), box.centre.shifted(0, -size * 0.45), size)
            canvas.picture("props/zzz", box.centre.shifted(-size * 0.25, -size * 0.9), size * 0.4)

    def _goose(
        self, canvas: Canvas, seat: int, feet: Point, size: int, lift: float, *, cheering: bool = False
    ) -> None:
        player, left = self._game.race.players[seat], feet.x > STAGE.centre.x
        canvas.picture("props/shadow", feet, size * 0.7)
        picture = goose_picture(player, "cheer" if cheering or lift > 8 else "stand", left=left)
        canvas.picture(picture, feet.shifted(0, -size * 0.45 - lift), size)

    def _play_on(self) -> None:
        self._game.become(self._game.race.then(PlayOn()))
        self.app.back()

    def _rematch(self) -> None:
        race = self._game.race.rematch(self.app.new_seed())
        self.app.restart(self.screens.play(Game(self.app.home, race)))


def _confetti(canvas: Canvas, party: float) -> None:
    chance, tints = Random(0), list(GOOSE_TINTS.values())
    for piece in range(CONFETTI):
        start, across = 0.45 * chance.random(), STAGE.width * chance.random()
        if 0 < (fallen := part(party, start, start + 0.55)) < 1:
            at = Point(across + 40 * wave(fallen + start, 3), STAGE.height * fallen)
            canvas.picture(
                "props/confetti",
                at,
                30,
                angle=900 * fallen + across,
                tint=tints[piece % len(tints)],
                alpha=4 - 4 * fallen,
            )
