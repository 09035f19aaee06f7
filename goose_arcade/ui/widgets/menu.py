"""The focus: which widget a press is for, and where an arrow leads."""

from collections.abc import Callable, Sequence

from goose_arcade.animation.spiral import Point
from goose_arcade.controls.press import DIRECTIONS, Press
from goose_arcade.render.box import Box
from goose_arcade.render.canvas import Canvas
from goose_arcade.ui.widgets import Widget

SCAN_STEP = 1.3  # seconds on each widget in one-button play
OVERLAP = 40
SCAN_REST = 6.0  # seconds without scanning, after someone has steered


class Menu:
    def __init__(
        self, widgets: Callable[[], Sequence[Widget]], play: Callable[[str], None], focus: str = ""
    ) -> None:
        self.focus = focus
        self.widgets, self._play = widgets, play
        self._last_seen: Point | None = None
        self._dragging = ""
        self._until_scan = 2 * SCAN_STEP

    def focused(self, widgets: Sequence[Widget] | None = None) -> Widget | None:
        """If the focused widget has gone, the nearest one takes over."""
        widgets = self.widgets() if widgets is None else widgets
        found = next((widget for widget in widgets if widget.key == self.focus), None)
        if found is None and widgets:
            last = self._last_seen or widgets[0].box.centre
            found = min(
                widgets,
                key=lambda widget: abs(widget.box.centre.x - last.x) + abs(widget.box.centre.y - last.y),
            )
        if found:
            self.focus, self._last_seen = found.key, found.box.centre
        return found

    def draw(self, canvas: Canvas, *, ring: bool = True) -> Widget | None:
        widgets = self.widgets()
        for widget in widgets:
            widget.draw(canvas)
        if (focused := self.focused(widgets)) and ring:
            canvas.panel("focus", focused.box.inset(-7))
        return focused

    def scan(self, seconds: float) -> None:
        """For one-button play: let the focus wander by itself."""
        self._until_scan -= seconds
        if self._until_scan <= 0 and (keys := [widget.key for widget in self.widgets() if widget.enabled]):
            self._until_scan = SCAN_STEP
            self.focus = keys[(keys.index(self.focus) + 1) % len(keys) if self.focus in keys else 0]

    def press(self, press: Press) -> bool:
        """Say whether the press was for a widget."""
        widgets = self.widgets()
        focused = self.focused(widgets)
        if focused is None:
            return False
        self._until_scan = SCAN_REST if press.point or press.command in DIRECTIONS else 2 * SCAN_STEP
        if press.command in DIRECTIONS:
            self._steer(focused, widgets, *DIRECTIONS[press.command])
        elif press.command == "confirm":
            self._activate(focused, None)
        elif press.command == "drag" and press.point and focused.key == self._dragging:
            focused.drag(press.point)
        elif press.command in ("point", "click") and press.point:
            under = next((widget for widget in reversed(widgets) if widget.box.holds(press.point)), None)
            self._dragging = under.key if under and press.command == "click" else ""
            if under is None:
                return False
            self.focus = under.key
            if press.command == "click":
                self._activate(under, press.point)
        else:
            return False
        return True

    def _activate(self, widget: Widget, point: Point | None) -> None:
        if sound := widget.sound if widget.enabled else "refuse":
            self._play(sound)
        if widget.enabled:
            widget.activate(point)

    def _steer(self, focused: Widget, widgets: Sequence[Widget], right: int, down: int) -> None:
        if right and focused.enabled and focused.adjust(right):
            self._play("move")
        elif target := neighbour(focused, widgets, right, down):
            self.focus = target.key
            self._play("move")


def neighbour(origin: Widget, widgets: Sequence[Widget], right: int, down: int) -> Widget | None:
    """The nearest widget that way. Straying sideways counts for more than distance."""

    def spans(box: Box) -> tuple[float, float, float, float]:
        ahead, aside = ((box.x, box.right), (box.y, box.bottom))[:: 1 if right else -1]
        near, far = sorted(edge * (right or down) for edge in ahead)
        return near, far, *aside

    _, front, low, high = spans(origin.box)
    scores = {}
    for index, widget in enumerate(widgets):
        near, far, their_low, their_high = spans(widget.box)
        stray = max(0, their_low - high, low - their_high)
        # Left and right keep to the row, or a press too many would land on a far button such as Quit.
        if (near + far) / 2 > front and near > front - OVERLAP and (down or stray < OVERLAP):
            scores[index] = max(0, near - front) + 3 * stray + abs(their_low + their_high - low - high) / 20
    return widgets[min(scores, key=scores.__getitem__)] if scores else None
