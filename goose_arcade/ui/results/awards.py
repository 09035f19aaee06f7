"""The award ceremony: one player after another, the last goose first, round and round."""

from collections.abc import Callable, Mapping

from goose_arcade.animation.easing import overshoot, part
from goose_arcade.engine.awards import awards_for_all
from goose_arcade.engine.deeds import Deed
from goose_arcade.engine.race import Race
from goose_arcade.language import _
from goose_arcade.language.awards import award_reason, award_title
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, RED, TITLE
from goose_arcade.ui.players.cards import goose_picture

BEGINS, EACH, POP = 2.5, 3.5, 0.4  # seconds
PICTURES: Mapping[Deed, str] = {
    "comeback": "pictures/one-race", "rescuer": "props/key", "death": "pictures/death",
    "opening": "pictures/star", "well": "pictures/well", "jail": "pictures/jail", "maze": "pictures/maze",
    "inn": "pictures/inn", "bridge": "pictures/bridge", "flight": "pictures/goose", "bumped": "props/dizzy",
    "bumper": "props/bump", "overshot": "props/splash", "close": "pictures/pond", "led": "icons/medal",
    "latecomer": "icons/door", "sixes": "dice/6", "ones": "dice/1", "again": "pictures/mode-automatic",
    "paid": "props/coin", "waited": "icons/hourglass", "doubles": "pictures/dice", "sevens": "props/sparkle",
    "leap": "props/footprint", "forward": "icons/good", "company": "icons/people", "home": "pictures/start",
    "watched": "pictures/party", "no-well": "pictures/well", "no-death": "props/feather",
    "no-maze": "pictures/maze", "no-jail": "pictures/star", "no-inn": "icons/eye",
    "unbumped": "props/feather", "sport": "props/heart", "first": "icons/gosling", "hops": "props/footprint",
    "stairs": "icons/chart", "odd": "dice/3", "even": "dice/4",
}  # fmt: skip


class Ceremony:
    def __init__(self, race: Race, play: Callable[[str], None]) -> None:
        self.awards = awards_for_all(race)
        self._race, self._play = race, play
        self._order = list(self.awards)[::-1]
        self._time = -BEGINS

    @property
    def seat(self) -> int | None:
        """Whose award is up."""
        return self._order[self._turn % len(self._order)] if self._turn >= 0 else None

    @property
    def arrived(self) -> float:
        """How far this award has popped up, from 0 to 1. Only the first round pops, and makes a sound."""
        return part(self._time % EACH, 0, POP) if 0 <= self._turn < len(self._order) else 1

    def update(self, seconds: float) -> None:
        before = self._turn
        self._time += seconds
        if before < self._turn < len(self._order):
            self._play("award")
            self._play(f"honk-{self._race.players[self._order[self._turn]].colour}")

    def draw(self, canvas: Canvas, box: Box, *, reduced_motion: bool) -> None:
        if self.seat is None:
            return
        player, award = self._race.players[self.seat], self.awards[self.seat]
        zoom = 1 if reduced_motion else overshoot(self.arrived)
        canvas.panel("card", box)
        canvas.picture(goose_picture(player, "honk"), box.at(0, 0.44).shifted(74, 0), 156, zoom=zoom)
        canvas.picture(PICTURES[award.deed], box.at(1, 0.5).shifted(-76, 0), 104, zoom=zoom)
        words = box.trimmed(156, 12, 136, 14)
        title = _("{name}: {award}", name=player.name, award=award_title(award.deed))
        canvas.text(title, words.band(0, 64), TITLE - 6, RED, heading=True)
        canvas.text(award_reason(award), words.trimmed(top=64), BODY + 4)

    @property
    def _turn(self) -> int:
        return int(self._time // EACH)
