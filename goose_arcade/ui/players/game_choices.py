"""What can be chosen for the next game: which one it is, and its details."""

from collections.abc import Callable
from functools import partial

from goose_arcade.engine.rules import Rules
from goose_arcade.language import _, names, ngettext
from goose_arcade.session.next_game import Game, NextGame
from goose_arcade.ui.players.picture_choices import Choice


def games(game: NextGame, choose: Callable[[Game], object]) -> list[Choice]:
    offered: list[tuple[Game, str, str, str]] = [
        ("classic", "classic", _("Classic"), _("The Game of the Goose, in turns.")),
        ("party", "party", _("Party"), _("All at once, on four boards with eggs and tricks.")),
        ("little", "little-ones", _("Little ones"), _("A short, gentle game with nothing to read.")),
        ("quiz", "quiz", _("Quiz"), _("A question before each throw: ours, or your own.")),
    ]
    return [
        Choice(f"game/{key}", f"pictures/{picture}", label, help, key == game.game, partial(choose, key))
        for key, picture, label, help in offered
    ]


def rules_name(rules: Rules, *, touring: bool) -> str:
    return _("The tour") if touring else names.rule_text(rules.name)


def details(game: NextGame) -> tuple[list[Choice], list[Choice], list[Choice]]:
    """The dice, turns or rounds, and one race or a cup."""
    return _dice(game), _turns(game), _length(game)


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
