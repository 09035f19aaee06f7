"""`goose-arcade trace`: play the given throws and tell what happens."""

import re
from collections.abc import Sequence

from goose_arcade.commands.arguments import Parser, UsageError
from goose_arcade.engine.choices import rivals
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, START
from goose_arcade.language import _
from goose_arcade.language.names import numbered
from goose_arcade.language.narration import story
from goose_arcade.storage import reading as read
from goose_arcade.storage.action_format import parse
from goose_arcade.storage.log import log_line
from goose_arcade.storage.rule_folder import DEFAULT
from goose_arcade.storage.stored_files import rule_folder_in


def run(arguments: Sequence[str]) -> None:
    parser = Parser("goose-arcade trace", _("Play the given throws with no window, and tell what happens."))
    parser.add_argument("--from", dest="squares", metavar="60,12", help=_("the starting squares"))
    parser.add_argument("--json", action="store_true", help=_("print JSON"))
    parser.add_argument("throws", nargs="*", metavar="3+6", help=_("each belongs to whoever throws next"))
    flags = parser.parse_intermixed_args(arguments)

    rules = rule_folder_in(flags.data_dir).find(flags.rules or DEFAULT)
    squares = _squares(flags.squares, flags.players, rules.finish)
    players = [Player(numbered(seat + 1), COLOURS[seat]) for seat in range(len(squares))]
    race = Race.begin(rules, players, 0, squares, together=flags.together)
    for written in re.sub(r"\s*\+\s*", "+", " ".join(flags.throws)).split():
        race = race.then(_throw(race, written))
        print(log_line(race, race.steps[-1]) if flags.json else story(race, race.steps[-1]))


def _throw(race: Race, written: str) -> Throw:
    throw, quoted, seat = parse(written), read.quote(written), race.state.turn or 0
    if throw and throw.dice and race.state.over:
        raise UsageError(_("The game is over before {throw}. Leave that throw out.", throw=quoted))
    if throw is None or throw.ends_round or throw.right is not None or len(throw.dice) != race.dice_for(seat):
        raise UsageError(_not_a_throw(quoted, race.dice_for(seat)))
    if throw.egg and not race.state.peons[seat].eggs:
        raise UsageError(_("{throw} needs an egg, and seat {seat} has none.", throw=quoted, seat=seat))
    if throw.target is not None and throw.target not in rivals(race, seat):
        raise UsageError(_("{throw} is aimed at no rival of seat {seat}.", throw=quoted, seat=seat))
    return throw


def _not_a_throw(written: str, dice: int) -> str:
    if dice == 1:
        return _("{key} is not a throw of one die. Write one face from 1 to 6, such as 4.", key=written)
    return _("{key} is not a throw. Write two faces from 1 to 6, such as 3+6.", key=written)


def _squares(written: str | None, players: int | None, finish: int) -> list[int]:
    if written is None:
        return [START] * (players or FEWEST_PLAYERS)
    squares = [read.number(square, "--from", START, finish - 1) for square in written.split(",")]
    players = players or min(MOST_PLAYERS, max(FEWEST_PLAYERS, len(squares)))
    if len(squares) != players:
        raise UsageError(_("--from needs one square for each of the {players} players.", players=players))
    return squares
