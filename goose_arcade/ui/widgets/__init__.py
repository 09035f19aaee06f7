"""What can be pressed, and the focus that moves between those things."""

from goose_arcade.ui.widgets.buttons import Button, Tile, Widget
from goose_arcade.ui.widgets.rows import Chooser, Option, Slider, Switch, with_none

__all__ = ["Button", "Chooser", "Option", "Slider", "Switch", "Tile", "Widget", "with_none"]
