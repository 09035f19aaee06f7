"""Settings: the few that everyone wants first, and the rest behind buttons."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal, get_args

from goose_arcade.audio.voices import how_to_get_one
from goose_arcade.engine.rules import MOST_RACES
from goose_arcade.language import _, names
from goose_arcade.language.catalogue import language, languages
from goose_arcade.language.formats import language_name
from goose_arcade.render.box import Box
from goose_arcade.session.next_game import NextGame
from goose_arcade.ui.sheet import BODY_BOX, FOOT, Sheet
from goose_arcade.ui.widgets import Button, Widget
from goose_arcade.ui.widgets.fields import Fields, numbers

Page = Literal["main", "playing", "party", "access"]
THREE_ROWS = BODY_BOX.trimmed(top=70).stack(3, 150, 24)


class SettingsPage(Sheet):
    def __init__(self, page: Page = "main") -> None:
        super().__init__()
        self._page = page
        self.icon = _pages()[page][1]
        self._monitors = self.app.monitors()

    def title(self) -> str:
        return _pages()[self._page][0]

    def widgets(self) -> list[Widget]:
        pages = {"main": self._main, "playing": self._playing, "party": self._party, "access": self._access}
        return [*pages[self._page](), self.back_button()]

    def _main(self) -> list[Widget]:
        rows = self._rows(BODY_BOX.stack(9 if len(self._monitors) > 1 else 8, 100, 8))
        dice = names.dice_mode_help()[self.app.settings.dice_mode]
        skill = _("In the mini game the second reel never runs wild. Good players then win very fast.")
        voices = {"little": _("For little ones"), "on": _("On"), "off": _("Off")}
        spoken = {code: language_name(code) for code in languages()}
        widgets: list[Widget] = [
            rows.volume("sound_volume", _("Sound"), "icons/sound"),
            rows.volume("music_volume", _("Music"), "icons/music"),
            rows.chooser("voice", _("Voice"), voices, icon="icons/voice", help=self._about_the_voice()),
            rows.chooser("dice_mode", _("Dice mode"), names.dice_modes(), icon="icons/dice", help=dice),
            rows.switch("pure_skill", _("Pure skill"), icon="icons/target", help=skill),
            replace(rows.chooser("language", _("Language"), spoken, icon="icons/globe"), value=language()),
            rows.switch(
                "fullscreen", _("Fullscreen"), icon="icons/screen", help=_("F11 and Alt+Enter switch too.")
            ),
        ]
        if len(self._monitors) > 1:
            numbered = {name: _("Screen {number}", number=n) for n, name in enumerate(self._monitors, 1)}
            monitor = rows.chooser("monitor", _("Show on"), numbered, icon="icons/screen")
            widgets.append(
                monitor if monitor.value in numbered else replace(monitor, value=self._monitors[0])
            )
        pages = [(page, self.opens(SettingsPage, page), *_pages()[page]) for page in get_args(Page)[1:]]
        pages.append(("controls", self.opens(self.screens.controls), _("Controls"), "icons/pad"))
        for (key, act, title, icon), box in zip(pages, rows.next_box().row(len(pages), gap=14), strict=True):
            widgets.append(Button(key, box, act, title, icon))
        about = self.opens(self.screens.about)
        return [*widgets, Button("about", FOOT.column(-280, 280), about, _("About"), "icons/info")]

    def _about_the_voice(self) -> str:
        if self.menu.focus == "voice" and self.app.mixer.speech.lacks_a_voice:
            return how_to_get_one()
        return _("Says whose turn it is and what happens, and reads the menus.")

    def _playing(self) -> list[Widget]:
        rows = self._rows(BODY_BOX.stack(4, 140, 20))
        paces = {"relaxed": _("Relaxed"), "normal": _("Normal"), "fast": _("Fast")}
        wait = _("Automatic dice wait for you, with no countdown.")
        hints = _("Show where each throw would take you.")
        return [
            rows.chooser("pace", _("Pace"), paces, icon="icons/play"),
            rows.switch("wait_for_press", _("Wait for a press"), icon="icons/hourglass", help=wait),
            rows.switch("hints", _("Hints at the reels"), icon="icons/info", help=hints),
            rows.delay(),
        ]

    def _party(self) -> list[Widget]:
        rows, game = self._rows(THREE_ROWS), NextGame(self.app.files)
        races = rows.chooser("cup_races", _("Races in a cup"), numbers(2, MOST_RACES), icon="icons/trophy")
        faster = _("In the mini game, whoever leads the cup spins one level faster.")
        honks = _("Between throws, your own button makes your goose honk.")
        return [
            replace(races, value=game.cup_races, choose=game.choose_cup_races),
            rows.switch("leader_spins_faster", _("The leader spins faster"), icon="icons/reels", help=faster),
            rows.switch("honks", _("Honks"), icon="icons/honk", help=honks),
        ]

    def _access(self) -> list[Widget]:
        rows = self._rows(THREE_ROWS)
        motion = _("Geese glide, and nothing bounces or whirls.")
        text = _("Text grows wherever there is room.")
        button = _("The focus moves by itself, so one key or button does everything.")
        return [
            rows.switch("reduced_motion", _("Reduced motion"), icon="icons/pause", help=motion),
            rows.switch("larger_text", _("Larger text"), icon="icons/eye", help=text),
            rows.switch("one_button", _("One-button play"), icon="icons/hand", help=button),
        ]

    def _rows(self, boxes: list[Box]) -> Fields:
        return Fields(self.app.settings, self._change, boxes)

    def _change(self, **settings: object) -> None:
        self.app.change(**settings)
        if "sound_volume" in settings:
            self.app.mixer.play("hop-5")


def _pages() -> Mapping[Page, tuple[str, str]]:
    """Each with its title and its icon."""
    return {
        "main": (_("Settings"), "icons/gear"),
        "playing": (_("Playing"), "icons/dice"),
        "party": (_("Cup and honks"), "icons/trophy"),
        "access": (_("Accessibility"), "icons/eye"),
    }
