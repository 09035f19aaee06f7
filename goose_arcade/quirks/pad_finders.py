"""Each system's way to find pads. pyglet's back ends can only be imported on their own system."""

import pyglet

from goose_arcade.quirks.pad_search import PadFinder


def pad_finder() -> PadFinder:
    """Call before `pad_manager`, from which it takes the slow work."""
    if pyglet.compat_platform == "win32":
        from goose_arcade.quirks.pads_on_windows import WindowsPads

        return WindowsPads()
    if pyglet.compat_platform == "darwin":
        from goose_arcade.quirks.pads_on_macos import MacPads

        return MacPads()
    from goose_arcade.quirks.pads_on_linux import LinuxPads

    return LinuxPads()


def pad_manager() -> pyglet.input.ControllerManager | None:
    """pyglet's own, for the pads that the finder leaves to it. On macOS there are none."""
    return None if pyglet.compat_platform == "darwin" else pyglet.input.ControllerManager()
