"""Random evenings in the real window. Phones' messages come late, twice and for the wrong seat, while the
television pauses, undoes, adds and removes players, and goes through cups."""

import secrets
from collections import Counter, defaultdict
from random import Random

import pytest

from goose_arcade.controls.press import KEYBOARD, Press
from goose_arcade.engine.players import COLOURS
from goose_arcade.engine.rules import Rules, Square
from goose_arcade.phones import messages
from goose_arcade.views.cup_table import CupTable
from goose_arcade.views.hand_out import HandOut
from goose_arcade.views.naming import Naming
from goose_arcade.views.pause import Pause
from goose_arcade.views.play import Play
from goose_arcade.views.trophy import Trophy
from tests.engine.positions import FINISH
from tools.robot.robot import AN_HOUR

pytestmark = pytest.mark.usefixtures("undrawn")

NAMES = ("Ann", "Bob", "Cas", "Dee", "Eve", "Waddles", "")
SHORT = Rules(
    "Short",
    occupied="swap",
    geese=frozenset({4}),
    squares={5: Square(forfeit="Sing"), 6: Square(wait=1), 9: Square(throw_again=True)}
    | {number: Square(go_to=FINISH) for number in range(13, FINISH)},
)
# How much the television likes each button. A key with a slash goes by what is before it.
LIKED = {
    "go": 9,
    "continue": 6,
    "points": 9,
    "next": 9,
    "again": 9,
    "done": 5,
    "back": 4,
    "yes": 2,
}
LIKED |= dict.fromkeys(("undo", "redo", "players", "card", "add", "bench", "leave", "name", "on"), 1.5)
LIKED |= {"more": 1, "away": 1, "new": 0.1}


class Evening:
    def __init__(self, robot, seed):
        self.robot, self.chance = robot, Random(seed)
        self.phones = [secrets.token_hex(16) for _ in range(4)]
        self.on_the_way = []
        self.said = defaultdict(set)  # by phone, whom it has said yes to or left
        self.holders = {}  # by id
        self.seen, self.session = set(), None  # all that the television has shown of this race
        self.happened = Counter()
        robot.app.files.flagged_rules = SHORT
        robot.navigator.new_game()
        robot.app.phones.open()
        for phone in self.phones:
            robot.exchange.admit(phone, "en")

    def view(self, phone):
        return self.robot.exchange.guests[phone].shown[1]

    def a_phone_speaks(self):
        chance, phone = self.chance, self.chance.choice(self.phones)
        view, theirs = self.view(phone), self.view(chance.choice([phone] * 5 + self.phones))
        seat = chance.choice(theirs["seats"] or [None])
        wishes = [messages.Join(chance.choice(NAMES))] * (1 if view["seats"] else 9)
        wishes += [messages.Claim(one["id"], False) for one in view["offered"][:1]]
        if view["note"] and view["note"]["ask"]:
            wishes += [messages.Claim(view["note"]["ask"]["id"], True)] * 3
        if seat:
            id, colour = seat["id"], chance.choice(COLOURS)
            wishes += [messages.Leave(id), messages.Rename(id, chance.choice(NAMES))] * (
                chance.random() < 0.4
            )
            wishes += [
                messages.Dress(id, colour, None),
                messages.Dress(id, None, "gander"),
                messages.Honk(id),
            ]
        if seat and (turn := seat["turn"]):
            faces, stops = (chance.randint(1, 6), chance.randint(1, 6)), (chance.uniform(0, 9), 2.5)
            throw = {"manual": {"faces": faces}, "reels": {"stops": stops[: chance.randint(1, 2)]}}
            message = messages.Throw(turn["ticket"], **throw.get(turn["mode"], {}))
            wishes += [messages.Done(turn["ticket"]) if turn["mode"] == "forfeit" else message] * 40
        sent = phone, secrets.token_hex(16), chance.choice(wishes)
        self.on_the_way += [sent] * chance.choice([1, 1, 1, 2])

    def messages_arrive(self):
        waiting, self.on_the_way = self.on_the_way, []
        for sent in waiting:
            phone, _id, message = sent
            if self.chance.random() < 0.3:
                self.on_the_way.append(sent)
            else:
                self.robot.exchange.post(*sent)
                self.said[phone].add(message)

    def a_phone_is_locked_or_woken(self):
        guest = self.robot.exchange.guests[self.chance.choice(self.phones)]
        guest.heard = self.robot.exchange.clock() - self.chance.choice([0, 0, AN_HOUR + 1])

    def the_television_is_used(self):
        chance, screen = self.chance, self.robot.screen
        if isinstance(screen, Play):
            self.press(*chance.choice([("pause", "ESCAPE"), *[("confirm", "SPACE")] * 6]))
            if screen.session.turns and chance.random() < 0.5:
                screen.session.throw(chance.choice(list(screen.session.turns)), (chance.randint(1, 6), 3))
        elif isinstance(screen, HandOut):
            self.press("confirm", "ENTER")
        elif isinstance(screen, Naming) and chance.random() < 0.4:
            self.press("text", text=chance.choice(NAMES))
        elif widgets := [one for one in screen.widgets() if one.enabled and one.key.split("/")[0] in LIKED]:
            widget = chance.choices(widgets, [LIKED[one.key.split("/")[0]] for one in widgets])[0]
            self.happened[widget.key] += 1
            widget.activate(None)

    def press(self, command, control="", text=""):
        self.robot.app.devices.send(Press(command, KEYBOARD, self.robot.now, control, text))

    def watch_the_television(self):
        screen, play = self.robot.screen, self.robot.navigator.pile[0]
        session = play.session if isinstance(play, Play) else None
        if session is not self.session:
            self.seen, self.session = set(), session
        if not session:
            return
        race = session.race
        states = [
            race.first,
            race.state if isinstance(screen, Pause) else play.board.moment(race.state).state,
        ]
        for state in states[: 1 if play.presenter._unseen and not play.board.timeline else 2]:
            self.seen |= {
                (seat, FINISH if square is None else square) for seat, square in enumerate(state.squares)
            }
        self.seen |= {words for words in ("wins", "the cup!") if words in self.robot.words}
        if (race.cup_race and race.cup_race.number > 1) or isinstance(screen, CupTable | Trophy):
            self.seen.add("points")
        if isinstance(screen, CupTable):  # A cup that is continued between two races opens here.
            self.seen.add("wins")

    def check_the_phones(self):
        for phone in self.phones:
            for seat in self.view(phone)["seats"]:
                self.check_the_hands(phone, seat["id"])
                if self.session and (number := self.session.seat_of(seat["id"])) is not None:
                    self.check_for_spoilers(number, seat)

    def check_the_hands(self, phone, id):
        before, self.holders[id] = self.holders.get(id, phone), phone
        if before != phone:
            assert messages.Claim(id, True) in self.said[phone] or messages.Leave(id) in self.said[before]
            self.said[phone].discard(messages.Leave(id))
            self.happened["changed hands"] += 1

    def check_for_spoilers(self, number, seat):
        if seat.get("square") and seat["square"] == self.session.race.state.squares[number]:
            assert (number, seat["square"]) in self.seen
        for words in ("wins", "the cup!"):
            if words in seat["news"]:
                assert words in self.seen, (seat["news"], self.robot.screen)
                self.happened[words] += 1
        assert not seat.get("cup") or "points" in self.seen


def play_an_evening(start, seed, frames):
    mode = ("automatic", "manual", "reels")[seed % 3]
    robot = start(size=(320, 180), seed=seed, races=2, together=seed % 2 == 0, dice_mode=mode, pace="fast")
    evening = Evening(robot, seed)
    robot.frame()
    doings = {
        evening.a_phone_speaks: 0.7,
        evening.messages_arrive: 0.7,
        evening.a_phone_is_locked_or_woken: 0.05,
        evening.the_television_is_used: 0.2,
    }
    for _ in range(frames):
        for do, likelihood in doings.items():
            if evening.chance.random() < likelihood:
                do()
        robot.frame(0.2)
        evening.watch_the_television()
        evening.check_the_phones()
    return evening.happened


@pytest.mark.parametrize("seed", [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 8))])
def test_nothing_raises_no_phone_spoils_and_no_seat_changes_hands_unasked(start, seed):
    happened = play_an_evening(start, seed, 2500)
    assert all(happened[what] for what in ("undo", "wins", "the cup!", "changed hands")), happened
