"""Playing a session with no window."""

from random import Random

from goose_arcade.engine.choices import rivals
from goose_arcade.engine.rules import THROWS
from goose_arcade.engine.turns import ManualTurn
from goose_arcade.session import Session
from goose_arcade.storage.stored_files import StoredFiles


def play_until(session, done, frame=0.05, presses=True):
    """People press now and then, and give real dice at random."""
    chance, now = Random(0), 0
    for _ in range(200_000):
        if done():
            return
        session.open_turns()
        session.shown(now)
        now += frame
        for seat, turn in list(session.turns.items()):
            if presses and not turn.method.computer and chance.random() < 0.3:
                if isinstance(turn, ManualTurn):
                    turn.add(chance.randint(1, 6))
                session.press(seat, now)
        session.advance(frame)
    raise AssertionError("The game never got there.")


def play_out(session, **how):
    play_until(session, lambda: session.race.state.over, **how)
    return session.race


def thrown(session):
    return [step.action.dice for step in session.race.throws]


def resumed(files):
    """The last game, as a new run of the program finds it."""
    fresh = StoredFiles(files.folder, {})
    save = next(fresh.saves.newest_first())
    return Session(fresh, save.race, save.name)


def any_reply(race, seat, chance):
    """To whatever the seat is asked."""
    replies = {
        "dice": THROWS[race.dice_for(seat)],
        "egg": (False, True),
        "target": (None, *rivals(race, seat)),
    }
    return chance.choice(replies[race.declaration(seat).asks])
