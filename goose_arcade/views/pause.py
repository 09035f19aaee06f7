"""The pause menu, beside the board, so that an undo can be watched."""

from collections.abc import Callable

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.language import _
from goose_arcade.storage.home import Game
from goose_arcade.ui.board.board_screen import UNDER_TITLE, BoardScreen
from goose_arcade.ui.board.stage import Stage
from goose_arcade.ui.board.strip import draw_narration, headlines
from goose_arcade.ui.drawing.canvas import Canvas
from goose_arcade.ui.widgets import Button, Widget


class Pause(BoardScreen):
    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game = game
        self._stage = Stage(self.app)

    @property
    def lively(self) -> bool:
        return self._stage.lively

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._stage.update(delta_time, self._game.race, self._game.race.state)

    def widgets(self) -> list[Widget]:
        app, screens, game, race = self.app, self.screens, self._game, self._game.race
        items: list[tuple[str, str, str, Callable[[], object]]] = [
            ("continue", _("Continue"), "play", self.go_back)
        ]
        seat = race.state.turn
        if seat is not None and app.devices.claims.in_force(race.players[seat]):
            items.append(
                ("away", _("Throw for {name}", name=race.players[seat].name), "hand", self._stand_in)
            )
        if step := race.throw_to_undo:
            items.append(
                (
                    "undo",
                    _("Undo: {throw}", throw=_throw(race, step)),
                    "undo",
                    lambda: game.become(race.undo()),
                )
            )
        if step := race.throw_to_redo:
            items.append(
                (
                    "redo",
                    _("Redo: {throw}", throw=_throw(race, step)),
                    "redo",
                    lambda: game.become(race.redo()),
                )
            )
        if race.steps:
            items.append(
                ("history", _("Why did that happen?"), "history", lambda: app.open(screens.history(race)))
            )
        if not race.state.over:
            items.append(("players", _("Players"), "people", lambda: app.open(screens.company(game))))
        items += [
            ("rules", _("Rules"), "book", lambda: app.open(screens.rules_card(race.rules))),
            ("settings", _("Settings"), "gear", lambda: app.open(screens.settings())),
            ("new", _("New game"), "goose", app.new_game),
            ("quit", _("Quit"), "door", app.restart),
        ]
        return [
            Button(
                key,
                box,
                act,
                text,
                f"icons/{icon}",
                "primary" if key == "continue" else "button",
                align="left",
                sound="undo" if key in ("undo", "redo") else "confirm",
            )
            for (key, text, icon, act), box in zip(items, UNDER_TITLE.stack(len(items), 92, 10), strict=True)
        ]

    def paint(self, canvas: Canvas) -> None:
        race = self._game.race
        self.paint_board(canvas, race.rules, _("Pause"))
        self._stage.draw(canvas, race, race.state)
        lines = headlines(race, race.steps) or [_("Every throw is saved, so you can stop at any time.")]
        draw_narration(canvas, lines, "icons/pause", race.state.pot if race.rules.has_stakes else None)

    def _stand_in(self) -> None:
        self.app.devices.claims.waived = True
        self.go_back()


def _throw(race: Race, step: Step) -> str:
    threw = step.events[0]
    assert isinstance(threw, ev.Threw)
    return "{}, {}+{}".format(race.players[threw.seat].name, *threw.dice)
