"""What can be chosen for the next game: which one it is, and its details."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TypeVar

from goose_arcade.engine.rules import Rules
from goose_arcade.language import _, names, ngettext
from goose_arcade.session.next_game import Game, NextGame
from goose_arcade.ui.players.picture_choices import Choice

Value = TypeVar("Value")
Offer = tuple[Value, str, str, str, str]  # with its key, its picture, its label and its help


def games(game: NextGame, choose: Callable[[Game], object]) -> list[Choice]:
    offered: list[Offer[Game]] = [
        ("classic", "game/classic", "classic", _("Classic"), _("The Game of the Goose, in turns.")),
        ("party", "game/party", "party", _("Party"), _("All at once, on four boards with eggs and tricks.")),
        (
            "little",
            "game/little",
            "little-ones",
            _("Little ones"),
            _("A short, gentle game with nothing to read."),
        ),
        ("quiz", "game/quiz", "quiz", _("Quiz"), _("A question before each throw: ours, or your own.")),
    ]
    return _group(game.game, choose, offered)


def rules_name(rules: Rules, *, touring: bool) -> str:
    return _("The tour") if touring else names.rule_text(rules.name)


def details(game: NextGame) -> tuple[list[Choice], list[Choice], list[Choice]]:
    """The dice, turns or rounds, and one race or a cup."""
    helps = names.dice_mode_help()
    dice = [
        (mode, f"mode/{mode}", f"mode-{mode}", name, helps[mode]) for mode, name in names.dice_modes().items()
    ]
    all_at_once = _("Everyone throws at once, each with their own button.")
    turns = [
        (False, "one-by-one", "one-by-one", _("One by one"), _("Take turns, as on the board.")),
        (True, "all-together", "all-together", _("All together"), all_at_once),
    ]
    races = ngettext(
        "{count} race for points. Most points wins the cup.",
        "{count} races for points. Most points wins the cup.",
        game.cup_races,
    )
    lengths = [
        (False, "one-race", "one-race", _("One race"), _("The first goose in the pond wins.")),
        (True, "cup", "cup", _("Cup"), races),
    ]
    return (
        _group(game.dice_mode, game.choose_dice, dice),
        _group(game.together, game.choose_together, turns),
        _group(game.is_cup, game.choose_cup, lengths),
    )


def _group(now: Value, choose: Callable[[Value], object], offered: Iterable[Offer[Value]]) -> list[Choice]:
    return [
        Choice(key, f"pictures/{picture}", label, help, value == now, partial(choose, value))
        for value, key, picture, label, help in offered
    ]
