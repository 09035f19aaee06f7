"""A pad's press is no window event, so on Windows and macOS the event loop sleeps on after it."""

import pyglet


def end_the_loops_sleep() -> None:
    if pyglet.compat_platform in ("win32", "darwin"):
        pyglet.app.platform_event_loop.notify()
