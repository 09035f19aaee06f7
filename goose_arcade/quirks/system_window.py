"""Arcade's window, with the workarounds that this system needs."""

import sys

import arcade

from goose_arcade.quirks.file_drops import FileDrops
from goose_arcade.quirks.own_frames import OwnFrames

if sys.platform == "darwin":
    from goose_arcade.quirks.mac_events import MacEvents
    from goose_arcade.quirks.mac_fullscreen import MacFullscreen
    from goose_arcade.quirks.mac_icon import MacIcon
    from goose_arcade.quirks.mac_quit import MacQuit

    class _ThisSystem(MacEvents, MacFullscreen, MacIcon, MacQuit): ...

elif sys.platform == "win32":
    from goose_arcade.quirks.windows_keys import WindowsKeys
    from goose_arcade.quirks.windows_presses import WindowsPresses
    from goose_arcade.quirks.windows_vsync import WindowsVsync

    class _ThisSystem(WindowsKeys, WindowsPresses, WindowsVsync): ...

else:
    from goose_arcade.quirks.x11_clipboard import X11Clipboard
    from goose_arcade.quirks.x11_events import X11Events
    from goose_arcade.quirks.x11_long_text import X11LongText

    class _ThisSystem(X11Clipboard, X11Events, X11LongText): ...


class SystemWindow(_ThisSystem, FileDrops, OwnFrames, arcade.Window):
    """See `PlainWindow` for what it adds."""
