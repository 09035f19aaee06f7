"""`goose-arcade odds`: what a rule set does to a game."""

import json
import sys
import time
from collections.abc import Iterator, Sequence
from random import Random

from goose_arcade.animation.choreography import MEAN_MOVE
from goose_arcade.commands.arguments import Parser, whole_number
from goose_arcade.engine.odds import CUT_OFF, Odds, Simulation, flaw, minutes
from goose_arcade.engine.rules import FEWEST_PLAYERS, Rules
from goose_arcade.language import _, rulebook
from goose_arcade.language.formats import decimal, percent
from goose_arcade.language.names import numbered, rule_text
from goose_arcade.storage.rule_folder import DEFAULT
from goose_arcade.storage.stored_files import rule_folder_in

GAMES = 20_000
MOST_GAMES = 10**9
PROGRESS_SECONDS = 1.0


def run(arguments: Sequence[str]) -> None:
    parser = Parser("goose-arcade odds", _("Simulate games with plain dice, and print their odds."))
    games = whole_number(1, MOST_GAMES)
    parser.add_argument("--games", type=games, default=GAMES, metavar="N", help=_("how many games to play"))
    parser.add_seed()
    parser.add_argument("--json", action="store_true", help=_("print JSON"))
    flags = parser.parse_args(arguments)

    rules = rule_folder_in(flags.data_dir).find(flags.rules or DEFAULT)
    simulation = Simulation(
        rules, flags.players or FEWEST_PLAYERS, Random(flags.seed), together=flags.together
    )
    odds = _simulate(simulation, flags.games)
    print(json.dumps(_as_data(odds)) if flags.json else "\n".join(_report(rules, odds, simulation.at_once)))


def _simulate(simulation: Simulation, games: int) -> Odds:
    reported = time.monotonic()
    while simulation.games < games:
        simulation.play()
        if time.monotonic() - reported > PROGRESS_SECONDS:
            reported = time.monotonic()
            done = _("Games played: {games}", games=f"{simulation.games} / {games}")
            print(done, end="\r" if sys.stderr.isatty() else "\n", file=sys.stderr, flush=True)
    if sys.stderr.isatty():
        print(" " * 60, end="\r", file=sys.stderr)
    return simulation.odds()


def _as_data(odds: Odds) -> dict[str, object]:
    shares = {"draw": odds.draw, "first_round": odds.first_round, "unfinished": odds.unfinished}
    margins = {key: odds.margin(share) for key, share in shares.items()}
    return {
        "games": odds.games,
        "wins": odds.wins,
        "throws": odds.throws,
        **shares,
        "nowhere": odds.nowhere,
        "cut_off": CUT_OFF,
        "margin": {
            "wins": [odds.margin(share) for share in odds.wins],
            "throws": odds.throws_margin,
            **margins,
        },
    }


def _report(rules: Rules, odds: Odds, at_once: int) -> Iterator[str]:
    yield rule_text(rules.name)
    yield _("Games played: {games}", games=decimal(odds.games, 0))
    shares = {
        **{numbered(seat + 1): share for seat, share in enumerate(odds.wins)},
        _("Draw"): odds.draw,
        _("Over in the first round"): odds.first_round,
        _("Cut off at {throws} throws", throws=CUT_OFF): odds.unfinished,
    }
    rows = {name: (percent(share, 1), percent(odds.margin(share), 1)) for name, share in shares.items()}
    rows[_("Throws in a game")] = decimal(odds.throws), decimal(odds.throws_margin)
    width = max(map(len, rows))
    yield from (f"  {name:<{width}} {value:>7} ± {margin}" for name, (value, margin) in rows.items())
    yield _("Each ± is a 95% margin.")
    yield rulebook.nowhere(odds)
    yield rulebook.length(
        *(minutes(throws, MEAN_MOVE, at_once) for throws in (odds.usual_throws, odds.long_throws))
    )
    if found := flaw(rules, odds):
        yield rulebook.warning(found, odds)
        if found.remedy:
            yield f"> {rulebook.remedies(rules)[found.remedy]}"
