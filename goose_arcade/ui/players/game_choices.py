"""What setup offers for the next game: the groups on its shelf, and the party game."""

from collections.abc import Callable
from functools import partial

from goose_arcade.language import _, names, ngettext
from goose_arcade.render.box import Box
from goose_arcade.render.theme import BODY
from goose_arcade.session.next_game import PARTY_FROM, NextGame
from goose_arcade.ui.players.picture_choices import Choice
from goose_arcade.ui.widgets import Button, Widget


def game_choices(game: NextGame) -> list[list[Choice]]:
    return [_turns(game), _dice(game), _length(game)]


def party_buttons(box: Box, game: NextGame, players: int, changed: Callable[[], object]) -> list[Widget]:
    """The party game for a large company, or the way back from it for any."""

    def switch() -> None:
        if game.is_party:
            game.choose_plain()
        else:
            game.choose_party()
        changed()

    if game.is_party:
        help = _("The party game is on! Press again for the plain game.")
        return [Button("party", box, switch, _("Plain game"), "icons/undo", size=BODY + 6, help=help)]
    if players < PARTY_FROM:
        return []
    help = _("The party rules, the mini game, all together and a cup.")
    return [Button("party", box, switch, _("Party game"), "pictures/party", "chosen", BODY + 10, help=help)]


def _dice(game: NextGame) -> list[Choice]:
    helps = names.dice_mode_help()
    return [
        Choice(
            f"mode/{mode}",
            f"pictures/mode-{mode}",
            label,
            helps[mode],
            mode == game.dice_mode,
            partial(game.choose_dice, mode),
        )
        for mode, label in names.dice_modes().items()
    ]


def _turns(game: NextGame) -> list[Choice]:
    return [
        Choice(
            key,
            f"pictures/{key}",
            label,
            help,
            together == game.together,
            partial(game.choose_together, together),
        )
        for key, together, label, help in (
            ("one-by-one", False, _("One by one"), _("Take turns, as on the board.")),
            (
                "all-together",
                True,
                _("All together"),
                _("Everyone throws at once, each with their own button."),
            ),
        )
    ]


def _length(game: NextGame) -> list[Choice]:
    races = ngettext(
        "{count} race for points. Most points wins the cup.",
        "{count} races for points. Most points wins the cup.",
        game.cup_races,
    )
    return [
        Choice(key, f"pictures/{key}", label, help, cup == game.is_cup, partial(game.choose_cup, cup))
        for key, cup, label, help in (
            ("one-race", False, _("One race"), _("The first goose in the pond wins.")),
            ("cup", True, _("Cup"), races),
        )
    ]
