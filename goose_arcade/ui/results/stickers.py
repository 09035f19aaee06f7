"""Stickers: what each shows and is called, and the order in which an album has them."""

from collections.abc import Mapping
from typing import NamedTuple, get_args

from goose_arcade.animation.spiral import Point
from goose_arcade.engine.deeds import Deed
from goose_arcade.engine.rules import Prize
from goose_arcade.engine.stickers import Record, been_to, won_on
from goose_arcade.language import _
from goose_arcade.language.awards import award_title
from goose_arcade.render.canvas import Canvas
from goose_arcade.render.theme import CREAM, GOLD
from goose_arcade.storage.rule_folder import LITTLE, TOUR, board_title, built_in

PICTURES: Mapping[Deed, str] = {
    "comeback": "pictures/one-race", "rescuer": "props/key", "death": "pictures/death",
    "opening": "pictures/star", "well": "pictures/well", "jail": "pictures/jail", "maze": "pictures/maze",
    "inn": "pictures/inn", "bridge": "pictures/bridge", "flight": "pictures/goose", "bumped": "props/dizzy",
    "bumper": "props/bump", "overshot": "props/splash", "close": "pictures/pond", "led": "icons/medal",
    "latecomer": "icons/door", "sixes": "dice/6", "ones": "dice/1", "again": "pictures/mode-automatic",
    "paid": "props/coin", "waited": "icons/hourglass", "doubles": "pictures/dice", "sevens": "props/sparkle",
    "leap": "props/footprint", "forward": "icons/good", "company": "icons/people", "home": "pictures/start",
    "watched": "pictures/party", "no-well": "pictures/well", "no-death": "props/feather",
    "no-maze": "pictures/maze", "no-jail": "pictures/star", "no-inn": "icons/eye",
    "unbumped": "props/feather", "sport": "props/heart", "first": "icons/gosling", "hops": "props/footprint",
    "stairs": "icons/chart", "odd": "dice/3", "even": "dice/4",
    "nests": "pictures/nest", "cracked": "props/egg-bottom", "whale": "pictures/whale",
    "washed": "props/foam", "snowball": "props/snowball", "chilled": "props/snowflake",
    "traded": "pictures/carousel", "outfoxed": "props/horse", "photo": "props/camera",
    "rides": "pictures/butterfly",
}  # fmt: skip
RECORD_PICTURES: Mapping[Record, str] = {
    "quickest": "icons/trophy", "leap": "pictures/frog", "comeback": "pictures/one-race",
    "wave": "pictures/whale", "nests": "pictures/nest",
}  # fmt: skip
OF_A_TWIST: Mapping[Prize | None, tuple[Deed, Deed]] = {
    "egg": ("nests", "cracked"), "wave": ("whale", "washed"), "snowball": ("snowball", "chilled"),
    "trade": ("traded", "outfoxed"), None: ("rides", "hops"),
}  # fmt: skip


class Sticker(NamedTuple):
    picture: str
    title: str
    golden: bool = False


def all_stickers() -> dict[str, Sticker]:
    """By name: four for each place, and then the other awards."""
    found: dict[str, Sticker] = {}
    awards = {deed: Sticker(PICTURES[deed], award_title(deed)) for deed in get_args(Deed)}
    for rules in map(built_in, (*TOUR, LITTLE)):
        board, won = rules.board.name, _("Home at last") if rules.everyone_finishes else _("Won here")
        found[been_to(board)] = Sticker(f"pictures/board-{board}", board_title(board))
        found[won_on(board)] = Sticker(f"pictures/board-{board}", won, golden=True)
        found |= {deed: awards[deed] for deed in OF_A_TWIST[rules.twist]}
    return found | awards


def draw_sticker(
    canvas: Canvas, sticker: Sticker, at: Point, width: int, *, earned: bool = True, zoom: float = 1
) -> None:
    """One that is still to earn is an outline."""
    if not earned:
        canvas.picture("props/sticker-outline", at, width)
        canvas.picture(sticker.picture, at, width * 0.56, alpha=0.2)
        return
    canvas.picture("props/sticker", at, width, zoom=zoom, tint=GOLD if sticker.golden else CREAM)
    canvas.picture(sticker.picture, at, width * 0.62, zoom=zoom)
    if sticker.golden:
        canvas.picture(
            "props/crown", at.shifted(width * 0.24, -width * 0.34), width * 0.42, zoom=zoom, angle=20
        )
