"""Opening the window, and what to do when that, or anything after it, goes wrong."""

import gc
import os
import sys
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from goose_arcade.engine.rules import MOST_PLAYERS
from goose_arcade.errors import alert, write_error_log
from goose_arcade.language import _
from goose_arcade.language.names import default_players
from goose_arcade.language.narration import story
from goose_arcade.phones import Phones
from goose_arcade.phones.addresses import Address
from goose_arcade.session import Session
from goose_arcade.session.changes import Change, Played
from goose_arcade.storage.disk import cause
from goose_arcade.storage.stored_files import StoredFiles

if TYPE_CHECKING:
    from goose_arcade.ui.screen import Screen
    from goose_arcade.window.game_window import GameWindow

FAILED = 1


class Launch(NamedTuple):
    players: int | None = None
    seed: int | None = None
    size: tuple[int, int] | None = None
    resume: bool = False
    demo: bool = False
    picture: Path | None = None
    buttons: tuple[str, ...] = ()  # what each seat's key types
    phones: Address | None = None  # where to listen from the start


def launch(files: StoredFiles, wanted: Launch) -> int:
    """Raises `CannotListenError`, before there is a window, if phones are wanted and cannot be had."""
    phones = Phones(files, wanted.phones or Address())
    if wanted.phones:
        phones.open()
        print(phones.link, flush=True)
    try:
        window = _open_window(files, wanted, phones)
    except Exception as error:
        phones.close()
        message = _why_no_window(error, files)
        print(f"goose-arcade: {message}", file=sys.stderr)
        if not wanted.demo:
            alert(message)
        return FAILED
    rescue = Rescue(window)
    try:
        try:
            window.navigator.open(first := first_screen(window, wanted))
            if "deck" in files.settings.flags and first.scene is None:
                window.navigator.open(window.navigator.screens.decks(None))  # to show how it was read
            window.play(rescue)
        except Exception as error:
            rescue(error)
            window.play(rescue)
        if rescue.needed:
            return FAILED
        return _save_picture(window, wanted.picture) if wanted.picture else 0
    finally:
        window.close()
        if files.log:
            files.log.close()


class Rescue:
    """After an unexpected error: writes what is still unwritten, and says whether the game is safe."""

    def __init__(self, window: "GameWindow") -> None:
        self.needed = False
        self._app, self._navigator = window.app, window.navigator

    def __call__(self, error: Exception) -> None:
        from goose_arcade.views.error_screen import ErrorScreen

        log, comfort = write_error_log(self._app.files.folder, error), self._fate_of_the_game()
        message = " ".join(
            filter(None, (_("Something went wrong."), comfort, _("Details: {file}", file=log)))
        )
        print(f"goose-arcade: {message}", file=sys.stderr)
        window_is_broken, self.needed = self.needed, True
        self._navigator.pile = [] if window_is_broken or self._app.demo else [ErrorScreen(comfort, log)]
        if window_is_broken:
            alert(message)

    def _fate_of_the_game(self) -> str:
        """Empty if no game was under way."""
        from goose_arcade.views.play import Play

        with suppress(Exception):  # The error may lie in the saving itself.
            self._app.files.disk.writes.finish()
        play = next(iter(self._navigator.pile), None)
        if self._app.demo or not isinstance(play, Play) or not play.session.can_be_continued:
            return ""
        if play.session.saved:
            return _("Your game is saved: start Goose Arcade again and choose Continue.")
        return _("The latest throws could not be saved.")


def first_screen(window: "GameWindow", wanted: Launch) -> "Screen":
    app, navigator = window.app, window.navigator
    app.devices.claims.preset(wanted.buttons)
    if wanted.resume:
        if save := next(app.files.saves.newest_first(), None):
            return navigator.screens.play(Session(app.files, save.race, save.name))
        print(notice := _("There is no unfinished game to continue."), file=sys.stderr)
        app.toasts.tell(notice)
    elif wanted.players or wanted.demo:
        players = default_players(wanted.players or MOST_PLAYERS)
        if wanted.demo:
            players = [replace(player, computer="fair") for player in players]
        session = Session.begin(app.files, app.files.chosen_rules(), players, app.new_seed(), counts=False)
        if wanted.demo:
            session.follow(lambda each: each.listen(partial(_narrate, each)))
        return navigator.screens.play(session)
    return navigator.screens.welcome()


def _narrate(session: Session, change: Change) -> None:
    if isinstance(change, Played):
        for step in change.steps:
            print(story(session.race, step), flush=True)


def _open_window(files: StoredFiles, wanted: Launch, phones: Phones) -> "GameWindow":
    # The libraries stay for good. Kept from the collector, they load faster and cause no hitch later.
    gc.disable()
    try:
        from goose_arcade.window.game_window import GameWindow
    finally:
        gc.freeze()
        gc.enable()
    return GameWindow(files, size=wanted.size, seed=wanted.seed, demo=wanted.demo, phones=phones)


def _why_no_window(error: Exception, files: StoredFiles) -> str:
    # By name, since these classes come with the very imports that may have failed.
    kind = type(error).__name__
    if kind == "NoSuchDisplayException" or (sys.platform == "linux" and not os.environ.get("DISPLAY")):
        return _("There is no display. Start the game from a desktop, or under xvfb-run.")
    log = write_error_log(files.folder, error)
    graphics = ("NoOpenGL", "NoSuchConfig", "ContextException", "GLXInfo", "MissingFunction", "GLException")
    if kind.startswith(graphics) or "GL" in str(error):
        return _(
            "This computer has no OpenGL 3.3. Install or update its graphics driver. Details: {file}",
            file=log,
        )
    return _("The window cannot be opened: {cause}. Details: {file}", cause=cause(error), file=log)


def _save_picture(window: "GameWindow", path: Path) -> int:
    try:
        window.renderer.snapshot().save(path, "PNG")
    except OSError as error:
        problem = _("{file} cannot be written: {cause}. Choose another place.", file=path, cause=cause(error))
        print(f"goose-arcade: {problem}", file=sys.stderr)
        return FAILED
    return 0
