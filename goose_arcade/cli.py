"""The command line. Arcade is imported only once a window is really wanted."""

import argparse
import errno
import os
import re
import sys
from collections.abc import Sequence
from contextlib import nullcontext, suppress
from typing import get_args

from goose_arcade import __version__
from goose_arcade.commands.arguments import Parser, UsageError, path, whole_number
from goose_arcade.commands.streams import OutputError, guarded_streams
from goose_arcade.engine.players import DiceMode
from goose_arcade.engine.rules import MOST_RACES
from goose_arcade.language import _
from goose_arcade.language.catalogue import use_language
from goose_arcade.phones.addresses import Address, CannotListenError
from goose_arcade.storage.decks.folder import DeckFolder
from goose_arcade.storage.disk import Disk, cause
from goose_arcade.storage.log import Log
from goose_arcade.storage.reading import BadFileError, quote
from goose_arcade.storage.rule_folder import TOUR
from goose_arcade.storage.settings import Pace
from goose_arcade.storage.stored_files import (
    AlreadyOpenError,
    StoredFiles,
    data_folder,
    only_window,
    settings_in,
)

SMALLEST, LARGEST = (320, 180), (8192, 8192)
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and give its exit status."""
    arguments = sys.argv[1:] if arguments is None else arguments
    has_output = sys.stdout is not None
    with guarded_streams():
        try:
            _speak_the_players_language(arguments)
            if not has_output and arguments and arguments[0] in ("trace", "odds", "cards"):
                raise OutputError(OSError(errno.EBADF, os.strerror(errno.EBADF)))
            return _run(arguments)
        except (UsageError, BadFileError, CannotListenError) as error:
            print(f"goose-arcade: {error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return INTERRUPTED
        except OutputError as error:
            # A broken pipe is no fault: the reader, such as `head`, has seen enough.
            if not isinstance(error.reason, BrokenPipeError):
                problem = _("The output cannot be written: {cause}.", cause=cause(error.reason))
                print(f"goose-arcade: {problem}", file=sys.stderr)
            return 1


def _run(arguments: Sequence[str]) -> int:
    match arguments:
        case ["trace", *rest]:
            from goose_arcade.commands import trace

            trace.run(rest)
        case ["odds", *rest]:
            from goose_arcade.commands import odds

            odds.run(rest)
        case ["cards", *rest]:
            from goose_arcade.commands import cards

            cards.run(rest)
        case _:
            return _play_alone(_parser().parse_args(arguments))
    return 0


def _speak_the_players_language(arguments: Sequence[str]) -> None:
    """Settle the language before anything else, so that help and errors are in it too."""
    early = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    early.add_argument("--language")
    early.add_argument("--data-dir", type=path)
    use_language(None)
    with suppress(argparse.ArgumentError):
        flags = early.parse_known_args(arguments)[0]
        use_language(flags.language or settings_in(flags.data_dir, Disk(read_only=True), {}).now.language)


def _parser() -> Parser:
    parser = Parser(
        "goose-arcade",
        _("The Game of the Goose, for up to twelve players. Flags hold for one run."),
        _("With no window: goose-arcade trace --help, goose-arcade odds --help")
        + ", goose-arcade cards --help",
    )
    parser.add_argument("--dice", type=str.lower, choices=get_args(DiceMode), help=_("everyone's dice mode"))
    parser.add_argument("--pace", type=str.lower, choices=get_args(Pace), help=_("how fast the geese move"))
    parser.add_argument("--voice", action="store_const", const="on", help=_("say aloud what happens"))
    screen = parser.add_mutually_exclusive_group()
    screen.add_argument("--fullscreen", action="store_const", const=True, help=_("fill the screen"))
    screen.add_argument(
        "--windowed", action="store_const", const=False, dest="fullscreen", help=_("use a window")
    )
    parser.add_argument("--size", type=_size, metavar="1280x720", help=_("the size of the window"))
    races = whole_number(2, MOST_RACES)
    parser.add_argument("--cup", type=races, metavar="N", help=_("play a cup of this many races"))
    parser.add_argument("--deck", metavar="NAME_OR_FILE", help=_("play a quiz with this deck"))
    parser.add_argument("--tour", action="store_true", help=_("play a cup on the four party boards"))
    parser.add_argument(
        "--buttons", type=_keys, default=(), metavar="q,e,t", help=_("a key for each player, in seat order")
    )
    parser.add_argument(
        "--phones",
        nargs="?",
        const=Address(),
        type=_address,
        metavar="ADDRESS:PORT",
        help=_("let phones join from the start, and print the address to open"),
    )
    parser.add_seed()
    parser.add_argument(
        "--log", type=path, metavar="FILE", help=_("write each throw there as a line of JSON")
    )
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--resume", action="store_true", help=_("go straight into the last unfinished game"))
    start.add_argument("--demo", action="store_true", help=_("let the computer play one game, then exit"))
    parser.add_argument("--picture", type=path, metavar="FILE", help=_("save the last frame there as a PNG"))
    parser.add_argument("--version", action="version", version=f"goose-arcade {__version__}")
    return parser


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,5})\s*[xX×]\s*([0-9]{1,5})\s*", text)
    if found and all(SMALLEST[side] <= int(found[side + 1]) <= LARGEST[side] for side in (0, 1)):
        return int(found[1]), int(found[2])
    raise argparse.ArgumentTypeError(
        _("Give a width and a height such as 1280x720, from 320x180 to 8192x8192.")
    )


def _keys(text: str) -> tuple[str, ...]:
    """Each key as the character that it types."""
    keys = tuple(" " if key == "space" else key for key in map(str.strip, text.lower().split(",")))
    for key in keys:
        if len(key) != 1 or key.isdigit() or not key.isprintable():
            raise argparse.ArgumentTypeError(
                _("“{key}” cannot be a button. Give letters or space, such as q,e,space.", key=quote(key))
            )
    return keys


def _address(text: str) -> Address:
    try:
        return Address.parse(text)
    except ValueError:
        problem = _("Give an address of this computer and a port, such as 192.168.1.20:8063.")
        raise argparse.ArgumentTypeError(problem) from None


def _play_alone(flags: argparse.Namespace) -> int:
    """One window for each data folder. A demo stores nothing, so it can run beside one."""
    try:
        with nullcontext() if flags.demo else only_window(flags.data_dir):
            return _play(flags)
    except AlreadyOpenError:
        from goose_arcade.errors import alert

        message = _("The game is already open.")
        print(f"goose-arcade: {message}", file=sys.stderr)
        alert(message)
        return 1


def _play(flags: argparse.Namespace) -> int:
    from goose_arcade.launch import Launch, launch

    if flags.buttons and flags.players and len(flags.buttons) != flags.players:
        raise UsageError(
            _("--buttons needs one key for each of the {players} players.", players=flags.players)
        )
    if flags.tour and flags.rules is not None:
        raise UsageError(_("--tour has its own rules, so it cannot go with --rules."))
    fullscreen = False if flags.size and flags.fullscreen is None else flags.fullscreen
    given = {
        "dice_mode": flags.dice,
        "pace": flags.pace,
        "voice": flags.voice,
        "races": flags.cup or (len(TOUR) if flags.tour else None),
        "tour": flags.tour or None,
        "together": flags.together or None,
        "language": flags.language,
        "fullscreen": fullscreen,
    }
    if flags.deck is not None:
        given |= _quiz_flags(flags)
    files = StoredFiles(
        flags.data_dir, {k: v for k, v in given.items() if v is not None}, read_only=flags.demo
    )
    if flags.rules is not None:
        files.flagged_rules = files.rule_folder.find(flags.rules)
    if flags.log:
        try:
            files.log = Log(flags.log, files.disk)
        except OSError as error:
            raise UsageError(
                _(
                    "{file} cannot be written: {cause}. Choose another place.",
                    file=flags.log,
                    cause=cause(error),
                )
            ) from None
    return launch(
        files,
        Launch(
            flags.players,
            flags.seed,
            flags.size,
            flags.resume,
            flags.demo,
            flags.picture,
            flags.buttons,
            flags.phones,
        ),
    )


def _quiz_flags(flags: argparse.Namespace) -> dict[str, object]:
    """A deck that cannot be used is refused before there is a window."""
    from goose_arcade.commands.cards import list_left_out

    decks = DeckFolder(data_folder(flags.data_dir) / "decks")
    list_left_out(decks.get(key := decks.find(flags.deck))[1])
    was_a_quiz = settings_in(flags.data_dir, Disk(read_only=True), {}).now.quiz
    return {"quiz": True, "deck": key} | ({} if was_a_quiz else {"rules": TOUR[0], "tour": flags.tour})
