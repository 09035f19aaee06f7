import json
from dataclasses import replace

import pytest

from goose_arcade.engine.players import LONGEST_NAME
from goose_arcade.language import _
from goose_arcade.language.catalogue import language


def held(game, phone):
    return [seat["name"] for seat in game.view(phone)["seats"]]


def test_twelve_replace_the_ready_made_geese_and_the_thirteenth_is_told_so(game):
    names = [f"Guest {number}" for number in range(12)]
    phones = [game.phone() for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.say("join", name=name)
    game.settle()
    assert game.names == names
    assert [held(game, phone) for phone in phones] == [[name] for name in names]
    assert game.note(game.phone("Late")) == "All twelve geese are taken."


def test_a_name_is_tidied_and_an_empty_one_refused(game):
    assert held(game, game.phone(" Zoe\u0308\n\u202e\ud800 B ")) == ["Zoë B"]
    assert held(game, game.phone("🇳🇱" * LONGEST_NAME)) == ["🇳🇱" * LONGEST_NAME]
    assert game.note(game.phone("🇳🇱" * 17)) == "A name has 1 to 16 letters."
    assert game.note(game.phone(" \u200b")) == game.note(game.phone("\u3164")) == "Type a name first."
    assert len(game.names) == 2


def test_a_name_that_is_on_the_phone_already_gets_an_answer(game):
    phone = game.phone("Ann", "ann")
    assert (held(game, phone), game.note(phone)) == (["Ann"], "Ann is on this phone already.")


def test_the_family_is_offered_without_computers_stand_ins_or_those_with_a_phone(game):
    assert game.view(game.phone())["offered"] == []
    for name in ("Ann", "Bob", "Chip", "Dee"):
        game.lineup.join(name)
    game.lineup.change_player(2, replace(game.lineup.players[2], computer="fair"))
    game.lineup.leave(3)
    phone = game.phone()
    game.say(phone, "claim", "Ann", sure=False)
    assert [one["name"] for one in game.view(phone)["offered"]] == ["Bob", "Dee"]
    assert "“Chip” is taken" in game.note(game.phone("Chip"))


def test_a_seat_changes_hands_only_on_a_yes_and_once_its_phone_is_gone(game):
    first, second = game.phone("Ann"), game.phone("Ann")
    assert (game.note(second), game.view(second)["note"]["ask"]["name"]) == ("Is that you?", "Ann")
    game.say(second, "claim", "Ann", sure=True)
    assert game.note(second).startswith("Ann is on another phone.")
    game.lose(second)
    assert game.phones.phone_of(game.lineup.players[0]) is None
    game.say(second, "join", name="Ann")
    game.say(second, "claim", "Ann", sure=False)
    assert (held(game, second), game.note(second)) == ([], "Is that you?")
    game.say(second, "claim", "Ann", sure=True)
    game.say(first, "throw", ticket="from before it was locked")
    assert (held(game, first), held(game, second)) == ([], ["Ann"])
    assert game.note(first) == "Ann now plays on another phone."


def test_a_typed_name_does_not_take_the_seat_of_someone_at_the_keyboard(game):
    game.lineup.join("Ann")
    phone = game.phone("Ann")
    assert (held(game, phone), game.note(phone)) == ([], "Is that you?")


def test_after_a_restart_a_seat_goes_only_to_its_last_phone(serve):
    game = serve()
    old, new, left = game.phone("Ann"), game.phone(), game.phone("Bob")
    game.begin()
    game.say(left, "leave", "Bob")
    game.lose(new)
    game.say(new, "claim", "Ann", sure=True)
    game = serve(game.phones.address.port)
    seats = []
    for phone in (old, left, new):
        phone.enter(game.phones.code)
        seats.append(held(game, phone))
    assert seats == [[], [], ["Ann"]]
    assert not any(text in (game.files.folder / "phones.json").read_text() for text in ("Ann", new.secret))


def test_a_phone_whose_joining_is_undone_is_told_and_does_not_get_the_next_newcomer(game):
    game.phone("Ann", "Bob")
    game.begin()
    game.scene = "paused"
    phone = game.phone("Cy")
    game.session.undo()
    game.session.join("Dee")
    assert (held(game, phone), game.note(phone)) == ([], "Cy is no longer in the game.")


def test_a_phone_is_told_when_the_computer_takes_over(game):
    phone = game.phone("Ann")
    game.begin()
    game.session.change_player(0, replace(game.session.players[0], computer="fair"))
    assert (held(game, phone), game.note(phone)) == ([], "The computer plays for Ann.")


def test_a_guest_corrects_their_own_name_but_takes_nobody_elses(game):
    phone, _bob = game.phone("Anm"), game.phone("Bob")
    game.say(phone, "rename", "Anm", name="Ann")
    game.begin()
    game.say(phone, "rename", "Bob", name="Rob")
    game.say(phone, "rename", "Ann", name="bob")
    assert game.note(phone) == "“bob” is taken. Choose another name."
    game.say(phone, "rename", "Ann", name="Anne")
    assert (game.names, held(game, phone), game.lineup.players[0].name) == (["Anne", "Bob"], ["Anne"], "Anne")


def test_a_phone_changes_its_own_goose_and_nobody_elses(game):
    ann, _bob = game.phone("Ann"), game.phone("Bob")
    for wish in ({"colour": "pink"}, {"level": "gander"}, {"colour": "blue"}):
        game.say(ann, "dress", "Ann", **wish)
    assert game.note(ann) == "Somebody else has that goose."
    game.say(ann, "dress", "Bob", colour="lime")
    game.say(ann, "leave", "Bob")
    assert [(one.colour, one.level) for one in game.lineup.players] == [("pink", "gander"), ("blue", "goose")]


def test_leaving_frees_the_seat_in_setup_and_only_the_phone_in_a_race(game):
    phone = game.phone("Ann", "Bob", "Cy")
    game.say(phone, "leave", "Cy")
    game.begin()
    game.say(phone, "leave", "Bob")
    assert (game.names, held(game, phone)) == (["Ann", "Bob"], ["Ann"])
    assert game.note(phone).startswith("Bob stays in this race.")


def test_leaving_after_a_race_is_leaving_the_next_unless_that_needs_the_player(game):
    phone = game.phone("Ann", "Bob", "Cy")
    game.begin([60, 1, 2])
    game.session.throw(0, (1, 2))
    game.scene = "podium"
    game.say(phone, "leave", "Cy")
    assert game.note(phone) == "Cy sits out the next race."
    game.say(phone, "leave", "Bob")
    assert game.note(phone) == "A game needs two players, so Bob stays in."
    assert [player.name for player in game.session.rematch(2).players] == ["Bob", "Ann"]
    game.say(phone, "claim", "Cy", sure=False)
    assert len(game.session.rematch(2).players) == 3


def test_a_name_that_is_corrected_on_the_television_keeps_its_phone(game):
    phone = game.phone("Anm")
    game.lineup.rename(0, "Ann")
    assert held(game, phone) == ["Ann"]


def test_a_latecomer_waits_for_the_throw_that_is_being_made(game):
    game.phone("Ann", "Bob")
    game.begin(dice_mode="reels")
    turn, late = game.session.turns[0], game.phone("Cy")
    assert game.session.turns[0] is turn and game.names == ["Ann", "Bob"]
    game.session.throw(0, (1, 2))
    game.frame()
    assert (game.names, held(game, late)) == (["Ann", "Bob", "Cy"], ["Cy"])


def test_a_joining_that_waits_can_be_cancelled_and_keeps_its_seat_from_others(game):
    game.phone(*"ABCDEFGHIJK")
    game.begin(dice_mode="manual")
    late, later = game.phone("Cy"), game.phone("Dee")
    assert (game.seat(late)["waiting"], game.seat(late)["news"]) == (True, "Cy joins in a moment.")
    assert game.note(later) == "All twelve geese are taken."
    game.say(late, "leave", "Cy")
    game.session.throw(0, (1, 2))
    assert (held(game, late), len(game.names), len(game.lineup.players)) == ([], 11, 11)


def test_at_the_podium_the_bench_is_offered_and_a_latecomer_is_in_the_next_first_round(game):
    game.phone("Ann", "Bob", "Cy")
    game.lineup.leave(2)
    game.begin([60, 1], together=True)
    for seat in (0, 1):
        game.session.throw(seat, (1, 2))
    game.scene, late = "podium", game.phone()
    assert [one["name"] for one in game.view(late)["offered"]] == ["Cy"]
    game.say(late, "claim", "Cy", sure=True)
    assert game.seat(late)["news"] == "Cy joins the next race."
    game.scene = "board"
    game.play(game.session.rematch(2))
    assert game.seat(late)["up"]


def test_a_latecomer_waits_while_the_others_play_on_for_places(game):
    game.phone("Ann", "Bob", "Dee")
    game.begin([60, 1, 2])
    game.session.throw(0, (1, 2))
    game.session.play_on()
    game.scene = "paused"
    late = game.phone("Cy")
    assert (game.note(late), len(game.names)) == (None, 3)
    game.play(game.session.rematch(2))
    assert held(game, late) == ["Cy"] and "Cy" in game.names


def test_each_phone_is_told_in_its_own_language_and_the_television_keeps_its_own(game):
    ann, bob = game.phone("Ann", language="de"), game.phone("Bob", language="pl")
    game.begin()
    game.session.throw(0, (1, 2))
    game.session.throw(1, (1, 3))
    assert "Ann zieht" in game.seat(ann)["news"]
    assert game.seat(bob)["news"] == "Bob hops to 4."
    assert (language(), _("Done")) == ("en", "Done")


@pytest.mark.parametrize("mode", ["automatic", "manual", "reels"])
def test_a_phone_never_learns_the_seed_or_another_phones_secret_or_ticket(game, mode):
    ann, bob = game.phone("Ann"), game.phone("Bob")
    game.begin(seed=987654321987, together=True, dice_mode=mode)
    told = json.dumps(game.view(ann))
    assert game.seat(ann)["turn"]["ticket"] in told
    assert not any(
        secret in told for secret in ("987654321987", bob.secret, game.seat(bob)["turn"]["ticket"])
    )
