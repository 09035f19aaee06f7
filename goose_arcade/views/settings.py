"""Settings: the few that everyone wants first, and the rest behind buttons."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Literal

from goose_arcade.audio.voices import how_to_get_one
from goose_arcade.engine.rules import MOST_RACES
from goose_arcade.language import _, names
from goose_arcade.language.catalogue import language, languages
from goose_arcade.language.formats import language_name
from goose_arcade.render.box import Box
from goose_arcade.session.next_game import NextGame
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Chooser, Widget
from goose_arcade.ui.widgets.setting_rows import SettingRows

Page = Literal["main", "playing", "party", "access"]


class SettingsPage(Sheet):
    def __init__(self, page: Page = "main") -> None:
        super().__init__()
        self._page = page
        self.icon = {
            "main": "icons/gear",
            "playing": "icons/dice",
            "party": "icons/trophy",
            "access": "icons/eye",
        }[page]
        self._monitors = self.app.monitors()

    def title(self) -> str:
        return _titles()[self._page]

    def widgets(self) -> list[Widget]:
        pages: Mapping[Page, Callable[[], list[Widget]]] = {
            "main": self._main,
            "playing": self._playing,
            "party": self._party,
            "access": self._access,
        }
        return [*pages[self._page](), self.back_button()]

    def _main(self) -> list[Widget]:
        rows = self._rows(BODY_BOX.stack(9 if len(self._monitors) > 1 else 8, 100, 8))
        dice_help = names.dice_mode_help()[self.app.settings.dice_mode]
        voices = {"little": _("For little ones"), "on": _("On"), "off": _("Off")}
        widgets: list[Widget] = [
            rows.volume("sound_volume", _("Sound"), "sound", partial(self.app.mixer.play, "hop-5")),
            rows.volume("music_volume", _("Music"), "music"),
            rows.chooser("voice", _("Voice"), "voice", voices, self._about_the_voice()),
            rows.chooser("dice_mode", _("Dice mode"), "dice", names.dice_modes(), dice_help),
            rows.switch(
                "pure_skill",
                _("Pure skill"),
                "target",
                _("In the mini game the second reel never runs wild. Good players then win very fast."),
            ),
            replace(
                rows.chooser(
                    "language", _("Language"), "globe", {code: language_name(code) for code in languages()}
                ),
                value=language(),
            ),
            rows.switch("fullscreen", _("Fullscreen"), "screen", _("F11 and Alt+Enter switch too.")),
        ]
        if len(self._monitors) > 1:
            numbered = {name: _("Screen {number}", number=n) for n, name in enumerate(self._monitors, 1)}
            monitor = rows.chooser("monitor", _("Show on"), "screen", numbered)
            widgets.append(
                monitor if monitor.value in numbered else replace(monitor, value=self._monitors[0])
            )
        playing, party, access, controls = rows.next_box().row(4, gap=14)
        return [
            *widgets,
            Button("playing", playing, partial(self._open, "playing"), _titles()["playing"], "icons/dice"),
            Button("party", party, partial(self._open, "party"), _titles()["party"], "icons/trophy"),
            Button("access", access, partial(self._open, "access"), _titles()["access"], "icons/eye"),
            Button(
                "controls",
                controls,
                lambda: self.navigator.open(self.screens.controls()),
                _("Controls"),
                "icons/pad",
            ),
            Button(
                "about",
                FOOT.column(-280, 280),
                lambda: self.navigator.open(self.screens.about()),
                _("About"),
                "icons/info",
            ),
        ]

    def _about_the_voice(self) -> str:
        if self.menu.focus == "voice" and self.app.mixer.speech.lacks_a_voice:
            return how_to_get_one()
        return _("Says whose turn it is and what happens, and reads the menus.")

    def _playing(self) -> list[Widget]:
        rows = self._rows(BODY_BOX.stack(4, 140, 20))
        return [
            rows.chooser(
                "pace", _("Pace"), "play", {"relaxed": _("Relaxed"), "normal": _("Normal"), "fast": _("Fast")}
            ),
            rows.switch(
                "wait_for_press",
                _("Wait for a press"),
                "hourglass",
                _("Automatic dice wait for you, with no countdown."),
            ),
            rows.switch("hints", _("Hints at the reels"), "info", _("Show where each throw would take you.")),
            rows.delay(),
        ]

    def _party(self) -> list[Widget]:
        rows, game = self._rows(BODY_BOX.trimmed(top=70).stack(3, 150, 24)), NextGame(self.app.files)
        lengths = {races: str(races) for races in range(2, MOST_RACES + 1)}
        return [
            Chooser(
                "cup_races",
                rows.next_box(),
                _("Races in a cup"),
                lengths,
                game.cup_races,
                game.choose_cup_races,
                icon="icons/trophy",
            ),
            rows.switch(
                "leader_spins_faster",
                _("The leader spins faster"),
                "reels",
                _("In the mini game, whoever leads the cup spins one level faster."),
            ),
            rows.switch(
                "honks", _("Honks"), "honk", _("Between throws, your own button makes your goose honk.")
            ),
        ]

    def _access(self) -> list[Widget]:
        rows = self._rows(BODY_BOX.trimmed(top=70).stack(3, 150, 24))
        return [
            rows.switch(
                "reduced_motion",
                _("Reduced motion"),
                "pause",
                _("Geese glide, and nothing bounces or whirls."),
            ),
            rows.switch("larger_text", _("Larger text"), "eye", _("Text grows wherever there is room.")),
            rows.switch(
                "one_button",
                _("One-button play"),
                "hand",
                _("The focus moves by itself, so one key or button does everything."),
            ),
        ]

    def _rows(self, boxes: list[Box]) -> SettingRows:
        return SettingRows(self.app.settings, self.app.change, boxes)

    def _open(self, page: Page) -> None:
        self.navigator.open(SettingsPage(page))


def _titles() -> Mapping[Page, str]:
    return {
        "main": _("Settings"),
        "playing": _("Playing"),
        "party": _("Cup and honks"),
        "access": _("Accessibility"),
    }
