"""On macOS a window's icon replaces the one in the Dock, where a small one is blurred."""

import sys

from goose_arcade.quirks.plain_window import PlainWindow


class MacIcon(PlainWindow):
    # The download has an icon of its own there. Run from source, the Dock would show Python's.
    icon_size = None if getattr(sys, "frozen", False) else 512
