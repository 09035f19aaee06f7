"""Running pyglet's loop with no frames of its own.

On M1 Macs that loop is Cocoa's, and pyglet's clock is looked at by a timer. With no interval given,
that timer fires ten thousand times a second.
"""

import pyglet

M1_TIMER = 1 / 240


def run() -> None:
    pyglet.app.run(M1_TIMER if _runs_on_a_timer() else None)


def in_time_for(seconds: float) -> float:
    """The delay for a call that is due in so many seconds. Just missing the timer would cost a beat."""
    return max(0, seconds - M1_TIMER / 2 if _runs_on_a_timer() else seconds)


def dispatch_without_the_loop() -> None:
    """For a program that steps the window itself. Outside pyglet's loop, events would wait in a queue."""
    pyglet.window.Window._enable_event_queue = False


def _runs_on_a_timer() -> bool:
    return type(pyglet.app.event_loop).__name__ == "CocoaAlternateEventLoop"
