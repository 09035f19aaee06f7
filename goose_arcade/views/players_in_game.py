"""Coming and going in mid-game, and changing how someone throws."""

from functools import partial

from goose_arcade.engine.game import can_join
from goose_arcade.engine.players import LONGEST_NAME, Player, name_key, name_problem, newcomer
from goose_arcade.language import _, names
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.storage.kept_race import KeptRace
from goose_arcade.ui.navigation import NameWanted
from goose_arcade.ui.players.cards import bench_buttons, card_boxes, draw_card, draw_empty_card
from goose_arcade.ui.players.seats import GameSeat
from goose_arcade.ui.sheet import BODY_BOX, Sheet
from goose_arcade.ui.widgets import Tile, Widget

CARDS = BODY_BOX.band(10, 560)
BENCH = BODY_BOX.band(-74, 64)


class PlayersInGame(Sheet):
    icon = "icons/people"

    def __init__(self, game: KeptRace) -> None:
        super().__init__()
        self._game = game

    def title(self) -> str:
        return _("Players")

    def refresh(self) -> None:
        if self._game.race.state.over:
            self.go_back()

    def widgets(self) -> list[Widget]:
        state, boxes = self._game.race.state, self._boxes()
        about_cards = _("Change how someone throws, hand over to the computer, or leave.")
        widgets: list[Widget] = [
            Tile(f"card/{seat}", box, partial(self._edit, seat), help=about_cards)
            for seat, box in zip(state.racing, boxes, strict=False)
        ]
        if can_join(state):
            widgets.append(
                Tile("add", boxes[-1], self._add, help=_("A newcomer begins on Start, and throws last."))
            )
            widgets += bench_buttons(BENCH, self._at_home(), self._join)
        return [*widgets, self.back_button()]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        race, boxes = self._game.race, self._boxes()
        for seat, box in zip(race.state.racing, boxes, strict=False):
            draw_card(canvas, box, race.players[seat])
        if can_join(race.state):
            draw_empty_card(canvas, boxes[-1])

    def _boxes(self) -> list[Box]:
        state = self._game.race.state
        return card_boxes(CARDS, len(state.racing) + can_join(state))

    def _taken(self) -> list[str]:
        return [player.name for player in self._game.race.present]

    def _at_home(self) -> list[Player]:
        family = self.app.files.family.now
        return [
            player
            for player in (*family.lineup, *family.bench)
            if not name_problem(player.name, self._taken())
        ]

    def _edit(self, seat: int) -> None:
        self.navigator.open(self.screens.player(GameSeat(self.app.files, seat, self._game)))

    def _add(self) -> None:
        suggested = newcomer(self._game.race.present, names.default_names()).name
        ready_made = [*names.family_names(), *names.goose_names()]
        wanted = NameWanted(
            _("What is your name?"), suggested, LONGEST_NAME, self._taken(), ready_made, self._named
        )
        self.navigator.open(self.screens.naming(wanted))

    def _named(self, name: str) -> None:
        known = [player for player in self._at_home() if name_key(player.name) == name_key(name)]
        player = known[0] if known else newcomer(self._game.race.present, [name])
        self.app.files.family.change(lambda family: family.remembering(player))
        self._join(player)

    def _join(self, player: Player) -> None:
        self._game.keep(self._game.race.joined_by(player))
        self.app.mixer.play(f"honk-{self._game.race.players[-1].colour}")
