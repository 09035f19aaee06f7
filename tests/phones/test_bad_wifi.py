"""Long evenings through a network that adds 20 to 300 ms each way."""

import time
from dataclasses import replace
from random import Random

import pytest

from tests.phones.evening import finishing_from
from tests.phones.frames import HELD_FRAMES, stop_and_compare

pytestmark = pytest.mark.long
LAG = 0.020, 0.300


@pytest.fixture
def game(serve):
    """On the real clock, so the limits must be wide enough for real play."""
    return serve(clock=time.monotonic)


def test_twelve_phones_play_a_cup(game, handset, wifi):
    link, names = wifi(lag=LAG).link, [f"Guest {number}" for number in range(12)]
    phones = {name: handset().join(link, name) for name in names}
    assert game.names == names
    for seat, player in enumerate(game.lineup.players):
        game.lineup.change_player(seat, replace(player, dice_mode=("reels", "manual", "automatic")[seat % 3]))
    # On a short board, since each throw takes a browser a second or two.
    game.begin(rules=finishing_from(20), together=True, races=2)
    chance, throws = Random(1), 0
    while True:
        while not game.session.race.state.over:
            game.frame()
            session, race = game.session, game.session.race
            seats, shown = session.throwers, {}
            for seat in seats:
                phone = phones[session.players[seat].name]
                if (throws := throws + 1) % 29 == 0:
                    phone.page.reload()
                shown[seat] = phone.throw((chance.randint(3, 6), 6)) or race.automatic_dice(seat)

            def arrived(session=session, before=race):
                played = session.race.throws[len(before.throws) :]
                return session.declared | {step.before.turn: step.action.dice for step in played}

            game.until(lambda seats=seats: len(arrived()) == len(seats))
            assert arrived() == shown
        winner = game.session.players[game.session.race.state.winner].name
        for phone in phones.values():
            phone.wait(".news", winner)
        if not game.session.has_next_race:
            break
        game.play(game.session.next_race(2))
    assert game.session.cup.over


def test_a_hundred_touches_each_get_the_face_that_the_page_was_showing(game, handset, wifi):
    phone, chance = handset(), Random(1)
    phone.context.add_init_script(HELD_FRAMES)
    phone.join(wifi(lag=LAG).link, "Ann")
    for throw in range(50):
        level = ("gosling", "goose", "gander")[throw % 3]
        game.lineup.change_player(0, replace(game.lineup.players[0], level=level))
        game.begin([throw % 2 * 10, 1], seed=throw, dice_mode="reels")  # From Start the second reel is wild.
        game.until(lambda: phone.is_up)
        faces = tuple(
            stop_and_compare(
                phone,
                chance.randint(1, 30),
                chance.randint(0, 12),
                (chance.random(), chance.uniform(1 / 3, 1)),
            )
            for _reel in range(2)
        )
        game.until(lambda: game.thrown)
        assert game.thrown == [faces]
