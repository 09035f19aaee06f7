"""Taking in a deck that was dropped or pasted, with a word to the player if that fails."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from goose_arcade.language import _
from goose_arcade.storage.decks.folder import ENDINGS
from goose_arcade.storage.disk import cause
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_files import read_rules
from goose_arcade.ui.toasts import Toasts


def is_a_deck(path: Path) -> bool:
    """A text file may also be rules, to which an editor has given its own ending."""
    if path.suffix.lower() not in ENDINGS or ".toml" in path.name.lower():
        return False
    with suppress(BadFileError):
        return not (path.suffix.lower() == ".txt" and read_rules(path))
    return True


def kept(keep: Callable[[], str], toasts: Toasts) -> str:
    """The deck's key, or nothing."""
    try:
        return keep()
    except BadFileError as error:
        toasts.tell(str(error))
    except OSError as error:
        toasts.tell(_("The deck cannot be kept: {cause}.", cause=cause(error)))
    return ""
