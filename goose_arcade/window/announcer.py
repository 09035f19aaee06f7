"""Turns the voice on and off, and has it say each screen's title and whatever gets the focus."""

from collections.abc import Sequence

from goose_arcade.ui.app import App
from goose_arcade.ui.screen import Screen


class Announcer:
    def __init__(self, app: App) -> None:
        self._app = app
        self._screen: Screen | None = None
        self._title = self._focused = ""

    def listen(self, pile: Sequence[Screen]) -> None:
        """Call it before the screen acts, since what it then says depends on this."""
        voice, speech = self._app.settings.voice, self._app.mixer.speech
        was_on, speech.on = speech.on, voice == "on" or (voice == "little" and pile[0].for_little_ones)
        if was_on and not speech.on:
            speech.hush()

    def announce(self, screen: Screen) -> None:
        speech = self._app.mixer.speech
        if not speech.on:
            return
        widget = screen.menu.focused()
        title, focused = screen.title(), widget.spoken if widget else ""
        news = (
            [title, focused]
            if (screen, title) != (self._screen, self._title)
            else [focused] * (focused != self._focused)
        )
        self._screen, self._title, self._focused = screen, title, focused
        if any(news):
            speech.say(*news, waited_for=True)
