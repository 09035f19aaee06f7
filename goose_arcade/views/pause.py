"""The pause menu, beside the board, so that an undo can be watched."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.rounds import Round
from goose_arcade.language import _
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import SMALL
from goose_arcade.render.typesetting import NO_BREAK_SPACE
from goose_arcade.session import Session
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.board_screen import UNDER_TITLE, BoardScreen
from goose_arcade.ui.board.caption import draw_narration, headlines
from goose_arcade.ui.cup.daylight import draw_daylight
from goose_arcade.ui.layout import CAPTION
from goose_arcade.ui.phones.invitation import CARD_HEIGHT, CARD_WIDTH, Invitation
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.note import Note

ROWS, ON_THE_FIRST_PAGE = UNDER_TITLE.stack(6, 120, 12), 4
TWO_LINES = SMALL + 2
INVITATION = Box(CAPTION.centre.x - CARD_WIDTH / 2, 220, CARD_WIDTH, CARD_HEIGHT)


class Pause(BoardScreen):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._more = False  # whether the second page is up
        # Once Redo has come it stays, so that pressing it again and again never lands on another item.
        self._has_undone = bool(session.to_redo)
        self._board = AnimatedBoard(self.app.mixer, self.app.files.settings)
        self._invitation = Invitation(self.app.phones, self.app.toasts)

    @property
    def lively(self) -> bool:
        return self._board.lively

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._invitation.update(delta_time)
        self._board.update(delta_time, self._session.race, self._session.race.state)

    def widgets(self) -> list[Widget]:
        (*items, quit_), widgets = self._items(), list[Widget]()
        first, second = items[:ON_THE_FIRST_PAGE], items[ON_THE_FIRST_PAGE:]
        shown = second if self._more else [*first, _item("more", _("More"), "more", self._turn), quit_]
        widgets += (replace(item, box=box) for item, box in zip(shown, ROWS, strict=False))
        if self._more:
            widgets.append(self.back_button())
        return [*widgets, *self._invitation.help_buttons(CAPTION)]

    def title(self) -> str:
        return _("More") if self._more or self._session.race.state.over else _("Pause")

    def go_back(self) -> None:
        if self._more:
            self._turn()
        else:
            super().go_back()

    def _turn(self) -> None:
        self._more = not self._more
        self.menu.focus = self.widgets()[0].key if self._more else "more"

    def paint(self, canvas: Canvas) -> None:
        race = self._session.race
        draw_daylight(canvas, race)
        self.paint_board(canvas, race.rules, self.title())
        self._board.draw(canvas, race, race.state)
        if self._invitation.is_open and self.menu.focus not in ("undo", "redo"):
            self._invitation.draw_card(canvas, INVITATION)
        if self._invitation.needs_help:
            self._invitation.draw_help(canvas, CAPTION)
        elif note := self._note(self.menu.focus):
            note.draw(canvas, CAPTION)
        else:
            lines = [_("Every throw is saved, so you can stop at any time."), *headlines(race, race.steps)]
            draw_narration(canvas, lines, "icons/save", race.state.pot if race.rules.has_stakes else None)

    def _note(self, key: str) -> Note | None:
        """What to know before pressing this button. It covers the caption, so that it hides no goose."""
        if not self._session.saved:
            return Note(_unsaved(), "icons/warning")
        if key == "undo" and self._dice_will_repeat():
            why = _("Automatic dice will come up the same again, so that nobody can undo for a better throw.")
            return Note(why, "pictures/mode-automatic")
        if key in ("new", "quit") and self._session.can_be_continued:
            return Note(
                _("This game is saved. Next time, choose Continue to go on where you left off."), "icons/save"
            )
        return None

    def _leave(self, how: Callable[[], object], yes: str) -> None:
        """Nothing is lost without a question."""
        if self._session.can_be_continued and not self._session.saved:
            self.navigator.open(self.screens.question(_unsaved(), yes, how))
        else:
            how()

    def _dice_will_repeat(self) -> bool:
        seats = (seat for done in (self._session.to_undo, self._session.to_redo) for seat in _who_threw(done))
        return any(self._session.method(seat).mode == "automatic" for seat in seats)

    def _items(self) -> Iterator[Button]:
        """The most wanted first. The last is always on the first page."""
        navigator = self.navigator
        app, screens, session, race = self.app, self.screens, self._session, self._session.race
        yield replace(_item("continue", _("Continue"), "play", navigator.back), look="primary")
        if session.to_undo or session.to_redo:
            yield from self._undo_and_redo(race)
        if race.steps:
            yield _item("history", _("Why did that happen?"), "history", self.opens(screens.history, race))
        if not race.state.over:
            yield _item("players", _("Players"), "people", self.opens(screens.players_in_game, session))
        yield _item("settings", _("Settings"), "gear", self.opens(screens.settings))
        yield _item("rules", _("Rules"), "book", self.opens(screens.rules_card, race.rules))
        awaited = (race.players[seat] for seat in self._session.throwers)
        if away := next(filter(app.devices.claims.in_force, awaited), None):
            yield _item("away", _("Throw for {name}", name=away.name), "hand", self._stand_in)
        if not self._invitation.is_open:
            yield _item("phones", _("Play with phones"), "phone", self._invitation.open)
        yield _item("new", _("New game"), "goose", partial(self._leave, navigator.new_game, _("New game")))
        quit_ = _("Save and quit") if self._session.can_be_continued and session.saved else _("Quit")
        yield _item("quit", quit_, "door", partial(self._leave, navigator.restart, _("Quit")))

    def _undo_and_redo(self, race: Race) -> Iterator[Button]:
        last, undone = self._session.to_undo, self._session.to_redo
        undo = _("Undo: {throw}", throw=_in_short(race, last)) if last else _("Undo")
        redo = _("Redo: {throw}", throw=_in_short(race, undone)) if undone else _("Redo")
        yield replace(
            _item("undo", undo, "undo", self._undo), enabled=bool(last), sound="undo", size=TWO_LINES
        )
        if self._has_undone:
            item = _item("redo", redo, "redo", self._session.redo)
            yield replace(item, enabled=bool(undone), sound="undo", size=TWO_LINES)

    def _undo(self) -> None:
        self._session.undo()
        self._has_undone = True

    def _stand_in(self) -> None:
        self.app.devices.claims.waived = True
        self.navigator.back()


def _unsaved() -> str:
    return _("This game could not be saved. If you stop now, the latest throws are lost.")


def _item(key: str, text: str, icon: str, act: Callable[[], object]) -> Button:
    return Button(key, UNDER_TITLE, act, text, f"icons/{icon}", align="left")


def _who_threw(done: Round | Step | None) -> Iterable[int]:
    if isinstance(done, Step):
        return (event.seat for event in done.events if isinstance(event, ev.Threw))
    return done.seats if done else ()


def _in_short(race: Race, step: Round | Step) -> str:
    if isinstance(step, Round) and not step.number:
        return race.players[min(step.seats)].name
    if isinstance(step, Round):
        return _("round {number}", number=step.number).replace(" ", NO_BREAK_SPACE)
    match step.events[:1]:
        case (ev.Threw(seat, dice),):
            words = f"{race.players[seat].name}, {'+'.join(map(str, dice))}"
        case (ev.Joined(seat),):
            words = _("{name} joins", name=race.players[seat].name)
        case (ev.Left(seat),):
            words = _("{name} leaves", name=race.players[seat].name)
        case _:
            return _("Play on for places")
    return words.replace(" ", NO_BREAK_SPACE)
