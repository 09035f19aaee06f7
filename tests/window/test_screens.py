"""Every screen and scene, in every language."""

from functools import cache

import pytest

from goose_arcade.language.catalogue import languages
from goose_arcade.render import pictures
from goose_arcade.render.renderer import Renderer
from goose_arcade.render.theme import SAFE, SMALL
from tests.window.games import drawn
from tools.robot.hands import routes
from tools.tour import tour
from tools.tour.steps import LONGEST_NAMES

NARROWEST = 0.76  # of a text with no name in it
SOFT = {
    "props/shadow",
    "props/glow",
    "props/rays",
    "props/burst-good",
    "props/burst-bad",
    "props/reel-shade",
    "props/confetti",
}  # with no fine lines
TOURS = [("de", 12, False)]
LONG_TOURS = [
    (language, players, larger) for language in languages() for players in (2, 12) for larger in (False, True)
]


def overlap(one, other):
    across = min(one.right, other.right) - max(one.x, other.x)
    down = min(one.bottom, other.bottom) - max(one.y, other.y)
    return across > 2 and down > 2


@cache
def width_at_4k(name):
    return pictures.size_of(name, sharp=True)[0]


def faults(robot):
    canvas = robot.window.canvas
    for written in canvas.written:
        if written.layout.cut:
            yield f"cut short: {written.text}"
        if written.layout.squeeze < NARROWEST and not any(name in written.text for name in LONGEST_NAMES):
            yield f"squeezed: {written.text}"
        if written.layout.pixels < round(SMALL * canvas.fit.scale):
            yield f"too small: {written.text}"
        if not all(SAFE.inset(-1).holds(written.box.at(corner, corner)) for corner in (0, 1)):
            yield f"outside the margin: {written.text}"
    for stamp in canvas.stamps:
        name = stamp.art[1][0] if stamp.art[0] is pictures.picture else None
        if name and name not in SOFT and 2 * abs(stamp.width) / canvas.fit.scale > 1.15 * width_at_4k(name):
            yield f"blurred at 4K: {name}"
    words = [written for written in canvas.written if len(written.text) > 5]
    if not robot.app.toasts.waiting:
        for index, one in enumerate(words):
            yield from (
                f"{one.text} over {other.text}" for other in words[:index] if overlap(one.box, other.box)
            )
    widgets = robot.screen.widgets()
    yield from (f"the voice has no words for {widget.key}" for widget in widgets if not widget.spoken)
    # From the first and the last, so that no corner of a screen is a trap either.
    for origin in widgets[:1] + widgets[-1:]:
        if missed := {widget.key for widget in widgets} - routes(widgets, origin).keys():
            yield f"no arrows lead from {origin.key} to {missed}"


@pytest.mark.parametrize(
    ("language", "players", "larger_text"),
    [*TOURS, *(pytest.param(*case, marks=pytest.mark.long) for case in LONG_TOURS if case not in TOURS)],
)
def test_text_stays_in_its_box_and_arrows_reach_everything(
    start, monkeypatch, language, players, larger_text
):
    monkeypatch.setattr(Renderer, "render", lambda *_: False)  # Only the layout matters here.
    robot = start(size=(1280, 720), language=language, larger_text=larger_text)
    found = {name: list(faults(robot)) for name in tour(robot, players)}
    assert len(found) > 50
    assert {name: problems for name, problems in found.items() if problems} == {}


def test_the_check_sees_text_that_does_not_fit(start):
    robot = start()
    robot.app.toasts.tell("honk " * 200)
    robot.frame()
    assert any(fault.startswith("cut short") for fault in faults(robot))


@pytest.mark.long
def test_with_reduced_motion_nothing_spins_or_bounces(start):
    robot = start(reduced_motion=True)
    for name in tour(robot, 2):
        canvas = robot.window.canvas
        geese = drawn(canvas, "geese/") + (drawn(canvas.board, "geese/") if canvas.board else [])
        assert all(not goose.angle and abs(goose.width) == pytest.approx(goose.height) for goose in geese), (
            name
        )


def test_larger_text_is_larger(start):
    def pixels(robot):
        return next(
            written.layout.pixels for written in robot.window.canvas.written if written.text == "Settings"
        )

    assert pixels(start()) < pixels(start(larger_text=True))
