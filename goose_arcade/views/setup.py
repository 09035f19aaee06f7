"""The first screen: who plays, how they throw, and in what order."""

from datetime import UTC, datetime
from functools import partial

from goose_arcade.animation.spiral import Point
from goose_arcade.controls.bindings import key_command
from goose_arcade.controls.press import MOUSE, Press
from goose_arcade.engine.players import Player
from goose_arcade.language import _
from goose_arcade.language.names import goose_names
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import BODY, CREAM, GOLD, LARGE, SAFE
from goose_arcade.session import Lineup, Session
from goose_arcade.session.next_game import A_CLASS, Game, NextGame
from goose_arcade.session.unfinished import Unfinished
from goose_arcade.ui.phones.arrivals import Arrivals
from goose_arcade.ui.phones.invitation import CARD_WIDTH, Invitation
from goose_arcade.ui.players.bunting import draw_bunting
from goose_arcade.ui.players.cards import card_boxes
from goose_arcade.ui.players.continue_buttons import continue_buttons
from goose_arcade.ui.players.empty_seat import empty_seat
from goose_arcade.ui.players.game_choices import details, games, rules_name
from goose_arcade.ui.players.name_requests import new_name, newcomers_name, refused
from goose_arcade.ui.players.order_draw import OrderDraw
from goose_arcade.ui.players.picture_choices import ChoiceShelf
from goose_arcade.ui.screen import Screen
from goose_arcade.ui.widgets import Button, Tile, Widget
from goose_arcade.ui.widgets.prompts import draw_cap

TOP = SAFE.band(0, 100)
TITLE_BOX = TOP.inset(420, 0)
PHONES = TOP.trimmed(bottom=8).column(0, 400)
GREETING = SAFE.band(102, 76)
CARDS = SAFE.band(184, 452)
CHOICES = SAFE.band(648, 204)
GAMES, DETAILS = CHOICES.trimmed(right=560), CHOICES.inset(0, 22).column(-540, 500)
BAR = SAFE.band(-104, 104)
GO = Box.around(BAR.centre, 520, 112)
LEFT, RIGHT = BAR.inset(0, 10).column(0, 580), BAR.inset(0, 10).column(-580, 580)


class Setup(Screen):
    first_focus = "go"

    def __init__(self, *, at_launch: bool = False) -> None:
        """At launch, a game that was left recently has the focus. After New game it has not."""
        super().__init__()
        self._lineup = Lineup(self.app.files)
        self._game = NextGame(self.app.files)
        self._invitation = Invitation(self.app.phones, self.app.toasts)
        self._arrivals = Arrivals(self.app.phones)
        self._draw: OrderDraw | None = None
        self.refresh()
        self._back_for_more = at_launch and self._unfinished.is_recent(datetime.now(UTC))
        if self._back_for_more:
            self.menu.focus = "continue"

    @property
    def lineup(self) -> tuple[Player, ...]:
        return self._lineup.players

    @property
    def lively(self) -> bool:
        return self._arrivals.lively or (self._draw is not None and not self._draw.done)

    def title(self) -> str:
        return self._greeting(None)

    def refresh(self) -> None:
        self._lineup.fill_up()
        if self._draw and not self._draw.follow(self.lineup):
            self._draw = None
        if self.menu.focus in ("add", "bench") and not self._lineup.can_join:
            self.menu.focus = "go"
        self._unfinished = Unfinished(self.app.files)
        self._rules = self.app.files.chosen_rules()

    def on_update(self, delta_time: float) -> None:
        super().on_update(delta_time)
        self._invitation.update(delta_time)
        self._arrivals.update(delta_time)
        if self._draw:
            self._draw.update(delta_time)

    def shown(self, at: float) -> None:
        # Not sooner: loading the sound would hold up the very first frame.
        self.app.mixer.play_music("menu")

    def press(self, press: Press) -> None:
        if press.command == "paste" and "\n" in press.text.strip():
            self.take_deck(partial(self.app.files.decks.keep_text, press.text))
        elif press.command == "text" and self._begins_a_name(press.text):
            self._add()
            self.navigator.pile[-1].press(press)
        else:
            super().press(press)

    def use_deck(self, key: str) -> None:
        self.app.change(deck=key)
        self._choose("quiz")

    def go_back(self) -> None:
        """Back never leads towards quitting: a child presses it too easily."""
        self.menu.focus = "go"

    def widgets(self) -> list[Widget]:
        widgets, boxes = self._bar(), self._card_boxes()
        for place, player in enumerate(self._draw.order if self._draw else self.lineup):
            widgets.append(Tile(f"card/{place}", boxes[place], partial(self._edit, player), name=player.name))
        if self._lineup.can_join:
            hint = _("Press here, or just type a name.")
            widgets += empty_seat(
                boxes[-1], self._lineup.bench, self._add, self.opens(self.screens.bench, self._lineup), hint
            )
        choices = self._invitation.help_buttons(CHOICES) or [*self._shelf().tiles, self._details()]
        return [*widgets, *choices, self._invitation.button(PHONES), *self._continue_buttons()]

    def paint(self, canvas: Canvas) -> None:
        draw_bunting(canvas)
        canvas.text(_("Goose Arcade"), TITLE_BOX, 96, GOLD, heading=True, outlined=True)
        if self._invitation.is_open:
            self._invitation.draw_card(canvas, CARDS.column(0, CARD_WIDTH))
        if self._invitation.needs_help:
            self._invitation.draw_help(canvas, CHOICES)
        else:
            self._shelf().draw(canvas)
        if self._draw:
            self._draw.draw(canvas, self._card_boxes())
        else:
            for seat, (player, box) in enumerate(zip(self.lineup, self._card_boxes(), strict=False)):
                focused = self.menu.focus == f"card/{seat}"
                self._arrivals.draw_card(canvas, box, player, focused=focused)

    def paint_over(self, canvas: Canvas, focused: Widget | None) -> None:
        if not self._continue_buttons():
            canvas.text(self._greeting(focused), GREETING, LARGE + 4, CREAM, heading=True, outlined=True)
        if focused and self.app.devices.last != MOUSE:
            cap = self.cap("confirm")
            edge = focused.box.y - 10 if focused.box.y > TOP.bottom else focused.box.bottom + 10
            corner = Point(focused.box.right - cap.width / 2 - 24, edge)
            draw_cap(canvas, Box.around(corner, cap.width, 42), cap)

    def _greeting(self, focused: Widget | None) -> str:
        if focused and focused.help:
            return focused.help
        if self._draw and self._draw.done:
            return _("{name} begins!", name=self._draw.order[0].name)
        return _("Welcome! Who is playing?")

    def _bar(self) -> list[Widget]:
        go = (_("Start game"), "icons/play") if self._draw else (_("Determine order"), "icons/shuffle")
        outshone = self._back_for_more and self._continue_buttons()
        return [
            Button("go", GO, self._go, *go, look="button" if outshone else "primary", size=LARGE + 4),
            Button(
                "settings",
                LEFT.column(-346, 346),
                self.opens(self.screens.settings),
                _("Settings"),
                "icons/gear",
            ),
            Button(
                "family",
                RIGHT.column(-580, 346),
                self.opens(self.screens.scores),
                _("Scores"),
                "icons/trophy",
            ),
            Button("quit", RIGHT.column(-220, 220), self.navigator.restart, _("Quit"), "icons/door"),
        ]

    def _shelf(self) -> ChoiceShelf:
        return ChoiceShelf(GAMES, [games(self._game, self._choose)])

    def _choose(self, game: Game) -> None:
        self._game.choose(game, crowd=len(self.lineup) >= A_CLASS or self._invitation.is_open)
        self._rules = self.app.files.chosen_rules()
        self.menu.focus = "go"
        if game == "quiz":
            self.navigator.open(self.screens.decks(None))

    def _details(self) -> Widget:
        """It says what is chosen."""
        chosen = [choice.label for group in details(self._game) for choice in group if choice.chosen]
        words = " · ".join([rules_name(self._rules, touring=self.app.files.is_touring), *chosen])
        change = self.opens(self.screens.details, len(self.lineup))
        help = _("Change the rules, the dice, or how you take turns.")
        return Button("details", DETAILS, change, words, "icons/pencil", size=BODY, help=help)

    def _continue_buttons(self) -> list[Widget]:
        """Once lots are drawn, they make way for the name of whoever begins."""
        if self._draw:
            return []
        return continue_buttons(
            GREETING,
            self._unfinished,
            lambda: self.navigator.restart(self.screens.play(self._unfinished.resume())),
            self.opens(self.screens.saved_games),
            "primary" if self._back_for_more else "chosen",
        )

    def _card_boxes(self) -> list[Box]:
        room = CARDS.trimmed(left=CARD_WIDTH + 16) if self._invitation.is_open else CARDS
        return card_boxes(room, len(self.lineup) + self._lineup.can_join)

    def _begins_a_name(self, text: str) -> bool:
        """Any letter does, unless its key has been chosen to steer or to confirm."""
        command = key_command(self.app.settings.keys, text.upper())
        return self._lineup.can_join and text[:1].isalpha() and command in ("other", "pause", "back")

    def _add(self) -> None:
        wanted = newcomers_name(self._lineup.newcomer().name, self.lineup, self._welcome)
        self.navigator.open(self.screens.naming(wanted._replace(picked=self._pick)))

    def _pick(self, name: str) -> None:
        """A goose's name that nobody typed is one more goose, and no person who takes a stand-in's place."""
        self._welcome(name, extra=name in goose_names())

    def _welcome(self, name: str, *, extra: bool = False) -> None:
        """The first to give a name is not left to play with a stand-in: the second is asked at once."""
        stand_ins = self._lineup.stand_ins
        self._join(name, extra=extra)
        if (left := self._lineup.stand_ins) and left != stand_ins:
            goose = self.lineup[left[0]]
            wanted = new_name(goose, self.lineup, self._join)._replace(picked=self._pick_second)
            self.navigator.open(self.screens.naming(wanted._replace(title=_("Who else is playing?"))))

    def _pick_second(self, name: str) -> None:
        """Taking the name that was offered leaves the stand-in as it is."""
        if all(self.lineup[seat].name != name for seat in self._lineup.stand_ins):
            self._join(name)

    def _join(self, name: str, *, extra: bool = False) -> None:
        if not refused(self._lineup, name, self.app.toasts):
            self.app.mixer.play(f"honk-{self._lineup.join(name, extra=extra).colour}")

    def _edit(self, player: Player) -> None:
        self.navigator.open(self.screens.player(self._lineup, self.lineup.index(player)))

    def _go(self) -> None:
        if self._draw:
            files = self.app.files
            session = Session.begin(files, files.chosen_rules(), self._draw.order, self.app.new_seed())
            self.navigator.restart(self.screens.play(session))
        else:
            self._draw = OrderDraw(self.lineup, self.app.chance, self.app.mixer)
