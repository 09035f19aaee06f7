"""The ceremony: any new family records, then each player's award, the last goose first, round and round."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from goose_arcade.animation.easing import overshoot, part
from goose_arcade.engine.awards import awards_for_all
from goose_arcade.language import _, ngettext
from goose_arcade.language.awards import award_reason, award_title, record_reason, record_title
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, RED, SMALL, TITLE
from goose_arcade.session import Session
from goose_arcade.ui.players.cards import goose_picture
from goose_arcade.ui.results.stickers import PICTURES, RECORD_PICTURES, Sticker, all_stickers, draw_sticker

BEGINS, EACH, POP = 2.5, 3.5, 0.4  # seconds
STICKERS, MOST_STICKERS = 330, 4  # how wide their corner is, and how many it shows


class Mention(NamedTuple):
    seat: int
    title: str
    reason: str
    picture: str
    stickers: list[Sticker]  # that are new in this player's album


class Ceremony:
    def __init__(self, session: Session, play: Callable[[str], None]) -> None:
        self.awards = awards_for_all(session.race)
        self._race, self._play = session.race, play
        self._mentions = list(self._gather(session))
        self._count = len(self._mentions)
        self._time = -BEGINS

    @property
    def seat(self) -> int | None:
        """Whose mention is up."""
        return mention.seat if (mention := self._up) else None

    @property
    def arrived(self) -> float:
        """How far this one has popped up, from 0 to 1. Only the first round pops, and makes a sound."""
        return part(self._time % EACH, 0, POP) if 0 <= self._turn < self._count else 1

    def update(self, seconds: float) -> None:
        before = self._turn
        self._time += seconds
        if before < self._turn < self._count and (mention := self._up):
            self._play("sticker" if mention.stickers else "award")
            self._play(f"honk-{self._race.players[mention.seat].colour}")

    def draw(self, canvas: Canvas, box: Box) -> None:
        if (mention := self._up) is None:
            return
        zoom = canvas.moving(overshoot(self.arrived))
        if mention.stickers:
            box = box._replace(x=box.x - STICKERS / 2)
            _draw_stickers(canvas, Box(box.right + 8, box.y, STICKERS, box.height), mention.stickers)
        canvas.panel("card", box)
        goose = goose_picture(self._race.players[mention.seat], "honk")
        canvas.picture(goose, box.at(0, 0.44).shifted(74, 0), 156, zoom=zoom)
        canvas.picture(mention.picture, box.at(1, 0.5).shifted(-76, 0), 104, zoom=zoom)
        words = box.trimmed(156, 12, 136, 14)
        canvas.text(mention.title, words.band(0, 64), TITLE - 6, RED, heading=True)
        canvas.text(mention.reason, words.trimmed(top=64), BODY)

    @property
    def _turn(self) -> int:
        return int(self._time // EACH)

    @property
    def _up(self) -> Mention | None:
        return self._mentions[self._turn % self._count] if self._turn >= 0 else None

    def _gather(self, session: Session) -> Iterator[Mention]:
        players, known, stickers = self._race.players, all_stickers(), session.new_stickers
        for record, (holder, amount) in session.new_records.items():
            for seat in (seat for seat in self.awards if players[seat].id == holder):
                title = _("Family record: {record}", record=record_title(record))
                reason = _("{name}: {award}", name=players[seat].name, award=record_reason(record, amount))
                yield Mention(seat, title, reason, RECORD_PICTURES[record], [])
        for seat, award in reversed(self.awards.items()):
            title = _("{name}: {award}", name=players[seat].name, award=award_title(award.deed))
            new = [known[name] for name in stickers[seat] if name in known]
            yield Mention(seat, title, award_reason(award), PICTURES[award.deed], new)


def _draw_stickers(canvas: Canvas, box: Box, stickers: list[Sticker]) -> None:
    canvas.panel("chosen", box)
    words = ngettext("{count} new sticker!", "{count} new stickers!", len(stickers))
    canvas.text(words, box.band(8, 34).inset(14, 0), SMALL + 2, heading=True)
    shown = stickers[:MOST_STICKERS]
    for sticker, slot in zip(shown, box.trimmed(12, 40, 12, 8).row(len(shown), 84, 0), strict=True):
        draw_sticker(canvas, sticker, slot.centre, 84)
