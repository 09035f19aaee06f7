"""The end of a race in which everyone comes home: all the geese together, each with a sticker."""

from goose_arcade.animation.easing import arc, overshoot, part
from goose_arcade.controls.press import Press
from goose_arcade.engine.awards import awards_for_all
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE, RED, SAFE, TITLE
from goose_arcade.session import Session
from goose_arcade.ui.board.squares import draw_squares
from goose_arcade.ui.play_layout import PAUSE_BUTTON
from goose_arcade.ui.players.cards import card_boxes, draw_standing, pale
from goose_arcade.ui.results.celebration import Celebration
from goose_arcade.ui.results.confetti import draw_confetti
from goose_arcade.ui.results.stickers import all_stickers, draw_sticker
from goose_arcade.ui.turn.little_show import PAUSES
from goose_arcade.ui.widgets import Button, Widget

STICKERS_AT, EACH = 1.2, 0.4  # seconds
IN_ONE_ROW = 4
PHOTO = SAFE.band(0, 800).inset(40, 0)
PICTURE = SAFE.band(130, 650).inset(70, 0)
AGAIN = Box.around(SAFE.band(-160, 160).centre, 620, 160)


class AllHome(Celebration):
    shows_for, patience = 4.0, 15.0  # All buttons count as one, so one masher would hold up everyone.
    for_little_ones = True

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._race, self._given = session.race, 0
        new, awards = session.new_stickers, awards_for_all(session.race)
        self._stickers = {seat: (new[seat] or [award.deed])[0] for seat, award in sorted(awards.items())}
        self.app.mixer.play("cheer")

    def title(self) -> str:
        return (
            _("Everyone is home!")
            if len(self._race.state.places) == len(self._stickers)
            else _("Well played!")
        )

    def refresh(self) -> None:
        super().refresh()
        self.session.end()

    def press(self, press: Press) -> None:
        """Only Escape, Start and the mouse lead to a menu. Once all is quiet, any button plays again."""
        if press.control in PAUSES or (
            press.point and press.command == "click" and PAUSE_BUTTON.holds(press.point)
        ):
            self.go_back()
        elif press.is_a_tap and not press.repeat:
            super().press(press._replace(command="confirm", device="", control=""))

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self._given < len(self._stickers) and self.age > STICKERS_AT + EACH * self._given:
            self._given += 1
            self.app.mixer.play("sticker")

    def buttons(self) -> list[Widget]:
        return [Button("again", AGAIN, self.go_on, _("Again"), "icons/redo", "primary", TITLE + 20)]

    def paint(self, canvas: Canvas) -> None:
        draw_squares(canvas.world(), self._race.rules)
        canvas.panel("card", PHOTO)
        canvas.text(self.title(), SAFE.band(10, 110), 96, RED, heading=True)
        party, known = self.party, all_stickers()
        count = len(self._stickers)
        boxes = PICTURE.row(count, 560) if count <= IN_ONE_ROW else card_boxes(PICTURE, count)
        for at, ((seat, sticker), place) in enumerate(zip(self._stickers.items(), boxes, strict=True)):
            player, size = self._race.players[seat], round(min(place.width * 1.15, place.height - 40, 380))
            box = Box.around(place.centre, place.width, size + 40) if count <= IN_ONE_ROW else place
            feet = box.at(0.45, 1).shifted(0, -52)
            canvas.picture("props/rays", feet.shifted(0, -size * 0.45), size * 1.25, tint=pale(player, 0.3))
            draw_standing(
                canvas, player, feet, size, "cheer", 22 * arc((party * 7 + at / 3) % 1) * (party < 1)
            )
            canvas.text(player.name, box.band(-50, 50), LARGE, heading=True)
            if at < self._given and sticker in known:
                popped = canvas.moving(overshoot(part(self.age - STICKERS_AT - EACH * at, 0, EACH)))
                draw_sticker(
                    canvas,
                    known[sticker],
                    feet.shifted(size * 0.3, -size * 0.2),
                    min(140, round(size * 0.44)),
                    zoom=popped,
                )
        draw_confetti(canvas, party)
        Button("pause", PAUSE_BUTTON, self.go_back, icon="icons/more").draw(canvas)
