from itertools import pairwise

import pytest

from goose_arcade.session.changes import Honked

TOO_LATE = "Too late! That throw did not count."


@pytest.fixture
def phones(game):
    return game.phone("Ann"), game.phone("Bob")


def ticket(game, phone):
    return game.seat(phone)["turn"]["ticket"]


def test_a_phone_throws_only_for_its_own_seat(game, phones):
    ann, bob = phones
    game.begin()
    rolled = game.session.race.automatic_dice(0)
    game.say(bob, "throw", ticket=ticket(game, ann))
    assert game.thrown == []
    game.say(ann, "throw", ticket=ticket(game, ann))
    assert game.thrown == [rolled]
    assert [game.seat(phone)["up"] for phone in phones] == [False, True]


@pytest.mark.parametrize(
    ("mode", "kind", "fields"),
    [
        ("automatic", "dice", {"faces": [6, 6]}),
        ("reels", "dice", {"faces": [6, 6]}),
        ("reels", "throw", {}),
        ("reels", "stop", {"stops": [1, 2, 3]}),
        ("manual", "dice", {"faces": [6]}),
        ("manual", "dice", {"faces": [6, 6, 6]}),
        ("manual", "stop", {"stops": [1, 2]}),
    ],
)
def test_a_throw_of_the_wrong_kind_does_nothing(game, phones, mode, kind, fields):
    game.begin(dice_mode=mode)
    before = game.seat(phones[0])
    game.say(phones[0], kind, ticket=before["turn"]["ticket"], **fields)
    assert game.seat(phones[0]) == before


def test_a_repeated_message_counts_once(game, phones):
    game.begin()
    for _ in range(2):
        game.say(phones[0], "honk", "Ann", id="0" * 32)
        game.say(phones[0], "honk", "Bob")
        game.session.advance(1)
    assert [change.seat for change in game.heard if isinstance(change, Honked)] == [0]


def test_a_late_throw_does_not_count_for_a_later_turn_or_after_an_undo(game, phones):
    game.begin(dice_mode="manual")
    old = ticket(game, phones[0])
    game.say(phones[0], "dice", ticket=old, faces=[1, 2])
    game.session.throw(1, (1, 3))
    assert game.note(phones[0]) is None
    game.say(phones[0], "dice", ticket=old, faces=[5, 5])
    assert (game.thrown, game.note(phones[0])) == ([(1, 2), (1, 3)], TOO_LATE)
    game.session.undo()
    game.session.undo()
    game.say(phones[0], "dice", ticket=old, faces=[5, 5])
    assert game.thrown == []


@pytest.mark.parametrize("level", ["gosling", "goose", "gander"])
def test_the_reels_give_the_faces_of_the_strips_that_were_sent(game, phones, level):
    game.say(phones[0], "dress", "Ann", level=level)
    game.begin(dice_mode="reels")
    turn = game.seat(phones[0])["turn"]
    first, second = (reel["strip"] for reel in turn["reels"])
    assert all(a != b for strip in (first, second) for a, b in pairwise(strip * 2))
    game.say(phones[0], "stop", ticket=turn["ticket"], stops=[7.49, len(second) - 1.4])
    assert game.thrown == [(int(first[7]), int(second[-1]))]


def test_a_reel_that_has_stopped_stays_stopped(game, phones):
    ann = phones[0]
    game.begin(dice_mode="reels")
    turn = game.seat(ann)["turn"]
    for stops in ([3], [4]):
        game.say(ann, "stop", ticket=turn["ticket"], stops=stops)
    game.say(ann, "dress", "Ann", level="gosling")
    assert game.note(ann) == "You can change your level after your throw."
    assert [stop["index"] for stop in game.seat(ann)["turn"]["stops"]] == [3]
    game.say(ann, "stop", ticket=turn["ticket"], stops=[5, 9])
    assert game.thrown == [(int(turn["reels"][0]["strip"][3]), int(turn["reels"][1]["strip"][9]))]


def test_the_hints_say_what_to_aim_at_unless_they_are_off(game, phones):
    game.begin([12, 1], dice_mode="reels")
    hints = game.seat(phones[0])["turn"]["hints"]
    assert hints["2"][0] == {"face": 4, "picture": "pictures/goose", "end": 24, "luck": "good"}
    assert hints[""][0]["picture"] == "pictures/goose" and all(aim["end"] != 19 for aim in hints["2"])
    assert [stone["square"] for stone in game.seat(phones[0])["turn"]["track"]] == list(range(12, 25))
    game.begin([12, 1], hints=False)
    assert game.seat(phones[0])["turn"]["hints"] is None


def test_a_phone_gives_nothing_away_before_the_television(game, phones):
    game.begin([28, 29], dice_mode="manual")
    game.session.throw(0, (1, 2))
    game.unseen = 1
    seat = game.seat(phones[0])
    assert (seat["square"], seat["place"], seat["news"]) == (28, "2nd", "Look at the television!")
    game.unseen = 0
    seat = game.seat(phones[0])
    assert (seat["square"], seat["place"], seat["picture"]) == (31, "1st", "pictures/well")
    assert seat["news"].startswith("Ann falls in the well")


def test_nobody_is_up_during_a_pause(game, phones):
    game.begin()
    game.scene = "paused"
    assert (game.seat(phones[0])["up"], game.seat(phones[0])["news"]) == (False, "The game is paused.")


def test_in_a_round_all_are_up_and_see_their_time_run_out(game, phones):
    game.begin(together=True, dice_mode="reels")
    game.session.advance(7.5)
    assert [(game.seat(one)["up"], game.seat(one)["turn"]["seconds"]) for one in phones] == [(True, 3)] * 2
    game.say(phones[1], "stop", ticket=ticket(game, phones[1]), stops=[1, 2])
    assert [game.seat(one)["up"] for one in phones] == [True, False]
    game.session.advance(3)
    assert len(game.thrown) == 2


def test_a_stop_after_the_time_limit_is_told_that_it_came_too_late(game, phones):
    game.begin(together=True, dice_mode="reels")
    turn = game.seat(phones[0])["turn"]
    game.session.advance(10)
    face = game.seat(phones[0])["dice"][0]
    other = next(at for at, pips in enumerate(turn["reels"][0]["strip"]) if int(pips) != face)
    game.say(phones[0], "stop", ticket=turn["ticket"], stops=[other])
    assert game.note(phones[0]) == TOO_LATE


def test_a_reel_half_way_between_two_faces_gives_the_later_one_as_on_the_page(game, phones):
    game.begin(dice_mode="reels")
    turn = game.seat(phones[0])["turn"]
    game.say(phones[0], "stop", ticket=turn["ticket"], stops=[2.5, 3.5])
    assert game.thrown == [(int(turn["reels"][0]["strip"][3]), int(turn["reels"][1]["strip"][4]))]


def test_what_is_needed_follows_the_first_reel(game, phones):
    game.begin([52, 1], rules="gentle", dice_mode="reels")
    turn = game.seat(phones[0])["turn"]
    assert sum(turn["needed"]) == 11
    game.say(phones[0], "stop", ticket=turn["ticket"], stops=[turn["reels"][0]["strip"].index("2")])
    assert game.seat(phones[0])["turn"]["needed"] is None


def test_a_phone_that_sends_all_the_time_holds_up_nobodys_throw_or_wish(game, phones):
    loud, other = phones
    game.begin(together=True, dice_mode="manual")
    seats = [game.seat(phone) for phone in phones]
    for colour in ["pink", "teal"] * 20:
        loud.say("dress", player=seats[0]["id"], colour=colour)
    other.say("dice", ticket=seats[1]["turn"]["ticket"], faces=[1, 2])
    other.say("dress", player=seats[1]["id"], colour="lime")
    game.frame()
    assert game.session.declared == {1: (1, 2)}
    game.frame()
    assert game.session.players[1].colour == "lime"
