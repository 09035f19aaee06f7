"""The pause menu, beside the board, so that an undo can be watched."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Join, Leave, Race, Step
from goose_arcade.language import _
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import SMALL
from goose_arcade.render.typesetting import NO_BREAK_SPACE
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.ui.board.animated_board import AnimatedBoard
from goose_arcade.ui.board.board_screen import UNDER_TITLE, BoardScreen
from goose_arcade.ui.board.caption import draw_narration, headlines
from goose_arcade.ui.widgets import Button, Widget

TWO_LINES = SMALL + 2


class Pause(BoardScreen):
    def __init__(self, game: KeptRace) -> None:
        super().__init__()
        self._game = game
        self._board = AnimatedBoard(self.app)

    @property
    def lively(self) -> bool:
        return self._board.lively

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._board.update(delta_time, self._game.race, self._game.race.state)

    def widgets(self) -> list[Widget]:
        items = list(self._items())
        return [
            replace(item, box=box) for item, box in zip(items, UNDER_TITLE.stack(len(items), 92), strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        race = self._game.race
        self.paint_board(canvas, race.rules, _("Pause"))
        self._board.draw(canvas, race, race.state)
        lines = headlines(race, race.steps) or [_("Every throw is saved, so you can stop at any time.")]
        came_or_went = race.steps and isinstance(race.steps[-1].action, Join | Leave)
        if self.menu.focus == "undo" and race.throw_to_undo and came_or_went:
            lines.insert(0, _("This also takes back who has come or gone since."))
        draw_narration(canvas, lines, "icons/pause", race.state.pot if race.rules.has_stakes else None)

    def _items(self) -> Iterator[Button]:
        navigator = self.navigator
        app, screens, game, race = self.app, self.screens, self._game, self._game.race
        yield replace(_item("continue", _("Continue"), "play", self.go_back), look="primary")
        # Both stay in their places, so that pressing one again and again never lands on the other.
        if race.throw_to_undo or race.throw_to_redo:
            yield from self._undo_and_redo(race)
        seat = race.state.turn
        if seat is not None and app.devices.claims.in_force(race.players[seat]):
            yield _item("away", _("Throw for {name}", name=race.players[seat].name), "hand", self._stand_in)
        if race.steps:
            yield _item(
                "history", _("Why did that happen?"), "history", lambda: navigator.open(screens.history(race))
            )
        if not race.state.over:
            yield _item(
                "players", _("Players"), "people", lambda: navigator.open(screens.players_in_game(game))
            )
        yield _item("rules", _("Rules"), "book", lambda: navigator.open(screens.rules_card(race.rules)))
        yield _item("settings", _("Settings"), "gear", lambda: navigator.open(screens.settings()))
        yield _item("new", _("New game"), "goose", navigator.new_game)
        yield _item("quit", _("Quit"), "door", navigator.restart)

    def _undo_and_redo(self, race: Race) -> Iterator[Button]:
        last, undone = race.throw_to_undo, race.throw_to_redo
        undo = _("Undo: {throw}", throw=_throw(race, last)) if last else _("Undo")
        redo = _("Redo: {throw}", throw=_throw(race, undone)) if undone else _("Redo")
        for item, step in (
            (_item("undo", undo, "undo", lambda: self._game.keep(race.undo())), last),
            (_item("redo", redo, "redo", lambda: self._game.keep(race.redo())), undone),
        ):
            yield replace(item, enabled=bool(step), sound="undo", size=TWO_LINES if step else 0)

    def _stand_in(self) -> None:
        self.app.devices.claims.waived = True
        self.go_back()


def _item(key: str, text: str, icon: str, act: Callable[[], object]) -> Button:
    return Button(key, UNDER_TITLE, act, text, f"icons/{icon}", align="left")


def _throw(race: Race, step: Step) -> str:
    threw = step.events[0]
    assert isinstance(threw, ev.Threw)
    return "{}, {}+{}".format(race.players[threw.seat].name, *threw.dice).replace(" ", NO_BREAK_SPACE)
