"""After each race of a cup: the points, and the way on to the next race or the trophy."""

from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, SAFE, TITLE
from goose_arcade.session import Session
from goose_arcade.ui.cup.points_table import SLIDING, PointsTable
from goose_arcade.ui.results.celebration import Celebration
from goose_arcade.ui.widgets import Widget

HEADLINE = SAFE.band(0, 92)
ROWS = SAFE.band(98, 692)
NOTE = Box.around(SAFE.band(796, 64).centre, 1300, 64)


class CupTable(Celebration):
    shows_for = SLIDING[1] + 0.5  # so that the buttons come just after the rows have settled
    demo_stays = SLIDING[1] + 1

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._lay_out()

    @property
    def lively(self) -> bool:
        return not self.reduced_motion and not self._table.settled

    def refresh(self) -> None:
        super().refresh()
        self._faster = self.session.spins_faster_next
        if self.session.race.state.over and self.session.cup != self._cup:
            self._lay_out()

    def on_update(self, delta_time: float) -> None:
        self._table.update(delta_time)
        self.scene = "points" if self._table.settled else "podium"
        self.app.mixer.play_music("menu")
        super().on_update(delta_time)

    def buttons(self) -> list[Widget]:
        if self._cup.over:
            return self.usual_buttons("next", _("The trophy"), "icons/trophy")
        return self.usual_buttons("next", _("Next race"), "icons/play")

    def go_on(self) -> None:
        if self._cup.over:
            self.navigator.swap(self.screens.trophy(self.session))
        else:
            self.navigator.restart(self.screens.play(self.session.next_race(self.app.new_seed())))

    def paint(self, canvas: Canvas) -> None:
        title = _("After race {number} of {races}", number=self._cup.number, races=self._cup.races)
        words = canvas.text(title, HEADLINE.inset(120, 0), TITLE + 14, GOLD, heading=True, outlined=True)
        canvas.picture("icons/trophy", words.at(0, 0.5).shifted(-64, 0), 88)
        self._table.draw(canvas, ROWS)
        if self._table.settled and self._faster:
            canvas.panel("dark", NOTE)
            note = _("{name} leads, and spins faster in the next race.", name=self._faster.name)
            words = canvas.text(note, NOTE.trimmed(100, 4, 30, 4), BODY + 4, CREAM)
            canvas.picture("icons/reels", words.at(0, 0.5).shifted(-44, 0), 56)

    def _lay_out(self) -> None:
        cup = self.session.cup
        assert cup, "only a cup has a table"
        self._cup, self.scene = cup, "podium"
        self._table = PointsTable(cup, self.session.players, self.app.mixer.play)
