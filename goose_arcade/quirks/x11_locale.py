"""pyglet opens no window under a locale that Xlib does not know, such as `en_NG`.

Under one that is not UTF-8 it cannot read an accented letter. The game's language does not hang on this.
"""

import ctypes
import locale
import sys
from contextlib import suppress


def use_a_locale_that_xlib_knows() -> None:
    """Call before pyglet's window module is imported."""
    if sys.platform != "linux":
        return
    try:
        xlib = ctypes.CDLL("libX11.so.6")
    except OSError:  # pyglet reports that.
        return
    for name in (locale.setlocale(locale.LC_CTYPE), "C.UTF-8", "en_US.UTF-8"):
        with suppress(locale.Error, ValueError):
            locale.setlocale(locale.LC_CTYPE, name)
            if xlib.XSupportsLocale() and locale.getlocale()[1] == "UTF-8":
                return
    locale.setlocale(locale.LC_CTYPE, "C")
