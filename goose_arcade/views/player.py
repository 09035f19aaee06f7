"""Behind a player's card: name, colour, and how they throw."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from goose_arcade.controls.claims import button_in, claim_in
from goose_arcade.controls.press import Press
from goose_arcade.engine.players import Player, name_refusal, printable, without
from goose_arcade.language import _, names
from goose_arcade.language.ready_decks import titles
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import LARGE
from goose_arcade.session import Lineup, Session
from goose_arcade.ui.players.cards import draw_standing
from goose_arcade.ui.players.name_requests import new_name
from goose_arcade.ui.players.palette import palette
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Widget, with_none
from goose_arcade.ui.widgets.fields import Fields
from goose_arcade.ui.widgets.prompts import claim_name

PALETTE = BODY_BOX.band(-262, 268)
ABOVE_PALETTE = BODY_BOX.band(0, 408)
PORTRAIT_WIDTH = 400


class PlayerOptions(Sheet):
    def __init__(self, table: Lineup | Session, seat: int) -> None:
        super().__init__()
        self._table, self._id = table, table.players[seat].id
        self._seat = seat
        self._in_game = isinstance(table, Session)  # Then the goose stays: everyone knows it by now.
        self._room = BODY_BOX.inset(0, 80) if self._in_game else ABOVE_PALETTE

    @property
    def _player(self) -> Player:
        return self._table.players[self._seat]

    def refresh(self) -> None:
        """A phone may have made this player leave, or someone before them."""
        if (seat := self._table.seat_of(self._id)) is None:
            self.go_back()
        else:
            self._seat = seat

    def title(self) -> str:
        return self._player.name

    def widgets(self) -> list[Widget]:
        player, can_leave = self._player, self._table.can_leave(self._seat)
        rows = self._room.trimmed(left=PORTRAIT_WIDTH).stack(5, 96, 8)
        geese = palette(PALETTE, self._table.players, self._seat, lambda colour: self._change(colour=colour))
        claim = self.app.devices.claims.of(player)
        device = _("Plays with: {device}", device=claim_name(claim) if claim else _("any pad or key"))
        leave = _("Leave the game") if self._in_game else _("Remove")
        return [
            Button("name", rows[0], self._rename, _("Change the name"), "icons/pencil", size=LARGE - 4),
            *self._choosers(rows[1:4]),
            Button(
                "claim",
                rows[4],
                self._claim,
                device,
                "icons/pad",
                help=_(
                    "Claim a pad or a key, and only that one plays your turns. Press here again to let go."
                ),
            ),
            *([] if self._in_game else geese),
            self.back_button(),
            *self._deck_button(),
            Button(
                "leave",
                FOOT.column(-420, 420),
                self._ask_to_leave if self._in_game else self._leave,
                leave,
                "icons/door",
                enabled=can_leave,
                help="" if can_leave else _("A game needs two players."),
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        draw_standing(canvas, self._player, self._room.column(0, PORTRAIT_WIDTH).at(0.48, 0.93), 384)

    def _deck_button(self) -> list[Widget]:
        if self._in_game or not self.app.settings.quiz or self.app.settings.together:
            return []
        key = self._player.deck
        name = titles().get(key.partition(":")[0]) or printable(Path(key).stem) or _("Same as everyone")
        box, words = FOOT.trimmed(left=300, right=440), _("Deck: {name}", name=name)
        return [
            Button(
                "deck",
                box,
                self.opens(self.screens.decks, self._player),
                words,
                "icons/cards",
            )
        ]

    def _choosers(self, boxes: list[Box]) -> list[Widget]:
        player, rows = self._player, Fields(self._player, self._change, boxes)
        who, icon = with_none(_("A person"), names.strengths()), "robot" if player.computer else "people"
        strength = _("The computer's strength matters at the reels and in a quiz.")
        modes = with_none(_("Same as everyone"), names.dice_modes())
        mode = names.dice_mode_help()[player.throws_by(self.app.settings.dice_mode)]
        level = names.level_help()[player.level]
        choosers = (
            rows.chooser("computer", _("Played by"), who, icon=f"icons/{icon}", help=strength),
            rows.chooser("dice_mode", _("Dice mode"), modes, icon="icons/dice", help=mode),
            rows.chooser("level", _("Level"), names.levels(), icon=f"icons/{player.level}", help=level),
        )
        return [replace(chooser, share=0.58) for chooser in choosers]

    def _change(self, **changes: Any) -> None:  # noqa: ANN401
        self._table.change_player(self._seat, replace(self._player, **changes))

    def _rename(self) -> None:
        self.navigator.open(self.screens.naming(new_name(self._player, self._table.players, self._named)))

    def _named(self, name: str) -> None:
        """In a game that is always a correction. In setup the card may be going to someone else."""
        table, seat = self._table, self._table.seat_of(self._id)
        if isinstance(table, Lineup) and seat is not None and table.is_in_doubt(seat, name):
            answers = (partial(self._take_name, name, how) for how in (table.rename, table.give_card))
            self.navigator.open(self.screens.same_person(table.players[seat], name, *answers))
        else:
            self._take_name(name, table.rename)

    def _take_name(self, name: str, how: Callable[[int, str], None]) -> None:
        if (seat := self._table.seat_of(self._id)) is None:
            return
        before = self._table.players[seat]
        if refusal := name_refusal(name, without((*self._table.players, *self._table.company), [before])):
            self.app.toasts.tell(names.refusal_text(refusal, name))
        else:
            how(seat, name)
            self._id = self._table.players[seat].id
            self.app.devices.claims.hand_on(before, self._table.players[seat])

    def _claim(self) -> None:
        claims, player = self.app.devices.claims, self._player

        together = (
            self._table.race.together if isinstance(self._table, Session) else self.app.settings.together
        )

        def heard(press: Press) -> bool:
            claims.give(player, claim := (button_in if together else claim_in)(press))
            return claim is not None

        if claims.of(player):
            claims.give(player, None)
        else:
            request = _("{name}, press a button on your pad, or a letter of your own.", name=player.name)
            self.navigator.open(self.screens.button_request(request, heard))

    def _ask_to_leave(self) -> None:
        question = _("Take {name} out of this game?", name=self._player.name)
        self.navigator.open(self.screens.question(question, _("Take out"), self._leave))

    def _leave(self) -> None:
        self.navigator.back()
        seat = self._table.seat_of(self._id)
        if seat is not None and self._table.can_leave(seat):  # A phone's late throw may have ended the race.
            self._table.leave(seat)
