"""The first screen: who plays, and in what order."""

from functools import partial
from itertools import islice

from goose_arcade.controls.press import MOUSE
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import MOST_PLAYERS
from goose_arcade.language import _
from goose_arcade.language.formats import moment
from goose_arcade.language.names import rule_text, who
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import CREAM, GOLD, LARGE, SAFE, SMALL
from goose_arcade.session import Lineup, Session
from goose_arcade.ui.board.ahead import paint_game_ahead
from goose_arcade.ui.players.bunting import draw_bunting
from goose_arcade.ui.players.cards import bench_buttons, card_boxes, draw_card, draw_empty_card
from goose_arcade.ui.players.order_draw import OrderDraw
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.widgets import Button, Tile, Widget
from goose_arcade.ui.widgets.prompts import draw_cap

TITLE_BOX = Box(380, 54, 1160, 120)
GREETING = Box(460, 180, 1000, 72)
CARDS = Box(SAFE.x, 272, SAFE.width, 540)
BENCH = Box(250, 830, 1420, 64)
BAR = SAFE.band(-104, 104)
GO = Box.around(BAR.centre, 520, 112)


class Setup(Screen):
    first_focus = "go"

    def __init__(self) -> None:
        super().__init__()
        self._lineup = Lineup(self.app.files.family)
        self._draw: OrderDraw | None = None
        self.refresh()

    @property
    def lineup(self) -> tuple[Player, ...]:
        return self._lineup.players

    @property
    def lively(self) -> bool:
        return self._draw is not None and not self._draw.done

    @property
    def _offers_to_continue(self) -> bool:
        return bool(self._saves) and not (self._draw and self._draw.done)

    def refresh(self) -> None:
        self._lineup.fill_up()
        if self._draw and self._draw.lineup != self.lineup:
            self._draw = None
        self._saves = list(islice(self.app.files.saves.newest_first(), 2))
        self._rules = self.app.files.chosen_rules()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        if self._draw:
            self._draw.update(delta_time)

    def shown(self, at: float) -> None:
        # Not sooner: loading the sound would hold up the very first frame.
        self.app.mixer.play_music("menu")

    def widgets(self) -> list[Widget]:
        open_, screens, boxes = self.navigator.open, self.screens, self._card_boxes()
        left, right = BAR.inset(0, 10).column(0, 580), BAR.inset(0, 10).column(-580, 580)
        go = (_("Start game"), "icons/play") if self._draw else (_("Determine order"), "icons/shuffle")
        widgets: list[Widget] = [
            Button("go", GO, self._go, *go, look="primary", size=LARGE + 4),
            Button(
                "settings",
                left.column(0, 290),
                lambda: open_(screens.settings()),
                _("Settings"),
                "icons/gear",
            ),
            Button(
                "family",
                left.column(-276, 276),
                lambda: open_(screens.scores()),
                _("Scores"),
                "icons/trophy",
            ),
            Button("rules", right.column(0, 346), self._choose_rules, self._rules_label(), "icons/book"),
            Button("quit", right.column(-220, 220), self.navigator.restart, _("Quit"), "icons/door"),
        ]
        for place, player in enumerate(self._draw.order if self._draw else self.lineup):
            widgets.append(Tile(f"card/{place}", boxes[place], partial(self._edit, player)))
        if len(self.lineup) < MOST_PLAYERS:
            widgets.append(Tile("add", boxes[-1], self._add, sound=""))
            widgets += bench_buttons(BENCH, self._lineup.bench, self._seat)
        if self._offers_to_continue:
            race, when = self._saves[0].race, moment(self._saves[0].when)
            words = _("Continue: {players} ({when})", players=who(race.present), when=when)
            widgets.append(
                Button(
                    "continue",
                    GREETING.inset(-150, -4),
                    self._continue,
                    words,
                    "icons/play",
                    "chosen",
                    SMALL + 4,
                )
            )
        return widgets

    def paint(self, canvas: Canvas) -> None:
        draw_bunting(canvas)
        canvas.text(_("Goose Arcade"), TITLE_BOX, 116, GOLD, heading=True, outlined=True)
        if not self._offers_to_continue:
            first = self._draw.order[0] if self._draw and self._draw.done else None
            greeting = _("{name} begins!", name=first.name) if first else _("Welcome! Who is playing?")
            canvas.text(greeting, GREETING, LARGE + 6, CREAM, heading=True, outlined=True)
        boxes = self._card_boxes()
        if len(self.lineup) < MOST_PLAYERS:
            draw_empty_card(canvas, boxes[-1])
            if bench := bench_buttons(BENCH, self._lineup.bench, self._seat):
                canvas.picture("icons/bench", bench[0].box.at(0, 0.5).shifted(-56, 0), 84)
        if self._draw:
            self._draw.draw(canvas, boxes, calm=self.calm)
        else:
            for seat, player in enumerate(self.lineup):
                draw_card(
                    canvas,
                    boxes[seat],
                    player,
                    mood="cheer" if self.menu.focus == f"card/{seat}" else "stand",
                )

    def paint_ahead(self, canvas: Canvas) -> None:
        paint_game_ahead(canvas, self._rules, self.lineup)

    def paint_over(self, canvas: Canvas, focused: Widget | None) -> None:
        if focused and self.app.devices.last != MOUSE:
            cap = self.cap("confirm")
            draw_cap(
                canvas, Box.around(focused.box.at(1, 0).shifted(-cap.width / 2 - 70, -10), cap.width, 42), cap
            )

    def go_back(self) -> None:
        """Back never leads towards quitting: a child presses it too easily."""
        self.menu.focus = "go"

    def _card_boxes(self) -> list[Box]:
        return card_boxes(CARDS, min(MOST_PLAYERS, len(self.lineup) + 1))

    def _rules_label(self) -> str:
        return _("Rules: {name}", name=rule_text(self._rules.name))

    def _add(self) -> None:
        self._seat(self._lineup.newcomer())

    def _seat(self, player: Player) -> None:
        self._lineup.join(player)
        self._draw = None
        self.app.mixer.play(f"honk-{self.lineup[-1].colour}")
        if len(self.lineup) == MOST_PLAYERS:
            self.menu.focus = "go"

    def _edit(self, player: Player) -> None:
        self.navigator.open(self.screens.player(self._lineup, self.lineup.index(player)))

    def _choose_rules(self) -> None:
        self.navigator.open(self.screens.rule_sets(len(self.lineup)))

    def _go(self) -> None:
        if self._draw:
            race = Race.begin(self.app.files.chosen_rules(), self._draw.order, self.app.new_seed())
            self.navigator.restart(self.screens.play(Session(self.app.files, race)))
        else:
            self._draw = OrderDraw(self.lineup, self.app.chance, self.app.mixer)

    def _continue(self) -> None:
        if len(self._saves) > 1:
            self.navigator.open(self.screens.saved_games())
        else:
            self.navigator.restart(
                self.screens.play(Session(self.app.files, self._saves[0].race, self._saves[0].name))
            )
