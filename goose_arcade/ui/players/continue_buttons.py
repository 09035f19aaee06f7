"""The way back into an unfinished game."""

from collections.abc import Callable

from goose_arcade.language import _
from goose_arcade.language.cup import cup_progress
from goose_arcade.language.formats import moment
from goose_arcade.language.names import who
from goose_arcade.render.box import Box
from goose_arcade.render.theme import BODY, SMALL, Look
from goose_arcade.session.unfinished import Unfinished
from goose_arcade.ui.widgets import Button, Widget

WIDTH, OTHERS_WIDTH, GAP = 1380, 330, 16


def continue_buttons(
    room: Box, unfinished: Unfinished, resume: Callable[[], object], browse: Callable[[], object], look: Look
) -> list[Widget]:
    """Continue, for the latest game, and a button for the others if there are any."""
    if not (save := unfinished.latest):
        return []
    room = Box.around(room.centre, WIDTH + unfinished.others * (GAP + OTHERS_WIDTH), room.height)
    cup = cup_progress(save.race)
    words = _("Continue: {players} ({when})", players=who(save.race.present), when=cup or moment(save.when))
    icon = "icons/trophy" if cup else "icons/play"
    buttons: list[Widget] = [Button("continue", room.column(0, WIDTH), resume, words, icon, look, BODY)]
    if unfinished.others:
        box = room.column(-OTHERS_WIDTH, OTHERS_WIDTH)
        buttons.append(Button("saves", box, browse, _("Other games"), "icons/save", size=SMALL + 2))
    return buttons
