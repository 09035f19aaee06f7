"""The game with no window, serving phones on loopback. Its frames come only while a test waits."""

import json

from goose_arcade.engine.players import named
from goose_arcade.engine.race import Race
from goose_arcade.engine.rules import Rules, Square
from goose_arcade.phones import Phones, Showing
from goose_arcade.phones.addresses import LOOPBACK, Address
from goose_arcade.phones.exchange import Exchange
from goose_arcade.phones.limits import Limits
from goose_arcade.session import Lineup, Session
from goose_arcade.session.shown import Shown
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.positions import FINISH
from tests.window.waiting import wait_for
from tools.phone import Phone, plain


def finishing_from(square):
    """Rules under which whoever gets this far wins."""
    shortcuts = {number: Square(go_to=FINISH) for number in range(square, FINISH)}
    return Rules("Short", occupied="leap", squares=shortcuts)


class Evening:
    def __init__(self, folder, port=0, clock=None, **limits):
        self.now = 0.0  # The server's clock: no phone goes, and no allowance grows, unless a test moves it.
        self.files = StoredFiles(folder, {})
        self.exchange = Exchange(Limits(**limits), clock or (lambda: self.now))
        self.phones = Phones(self.files, Address(LOOPBACK, port), self.exchange)
        self.lineup = Lineup(self.files)
        self.lineup.fill_up()
        self.session = None
        self.scene, self.unseen = "board", 0
        self.forfeit = None
        self.heard = []
        self.phones.open()

    @property
    def names(self):
        return [
            player.name for player in (self.session.race.present if self.session else self.lineup.players)
        ]

    @property
    def thrown(self):
        return [step.action.dice for step in self.session.race.throws]

    def begin(self, squares=None, *, rules="family", together=False, races=1, seed=1, **settings):
        self.files.settings.change(**settings)
        rules = built_in(rules) if isinstance(rules, str) else rules
        race = Race.begin(rules, self.lineup.players, seed, squares, together=together)
        self.play(Session(self.files, race.opening_a_cup(races)))

    def play(self, session):
        self.session = session
        session.listen(self.heard.append)
        self.frame()

    def frame(self):
        if self.session and self.scene == "board" and not self.unseen:
            self.session.open_turns()
        self.phones.update(self._showing)

    def _showing(self):
        if not self.session:
            return Showing(self.lineup)
        return Showing(self.session, Shown(self.session.race, self.unseen), self.scene, self.forfeit)

    def until(self, condition):
        return wait_for(condition, self.frame)

    def settle(self):
        """Apply all that phones have said, and tell them the outcome."""
        self.until(lambda: not self.phones.waiting)
        self.frame()

    def phone(self, *names, language="en"):
        """One with no browser, that has joined under these names."""
        phone = Phone(self.phones.link, language)
        assert phone.enter() == 200
        for name in names:
            self.say(phone, "join", name=name)
        return phone

    def say(self, phone, kind, who=None, **fields):
        """`who` is the name of the player that the message is about."""
        if who:
            game = self.session or self.lineup
            fields["player"] = named(who, (*game.company, *game.bench)).id
        assert phone.say(kind, **fields) == 204
        self.settle()

    def view(self, phone):
        self.exchange.guests[phone.secret].heard = self.now
        self.settle()
        return json.loads(plain(json.dumps(phone.watch(wait=False), ensure_ascii=False)))

    def note(self, phone):
        return (self.view(phone)["note"] or {}).get("text")

    def seat(self, phone):
        return self.view(phone)["seats"][0]

    def lose(self, *staying):
        """Time passes, in which only these phones are heard."""
        self.now += self.exchange.limits.gone_after + 1
        for phone in staying:
            phone.watch(wait=False)
        self.frame()
