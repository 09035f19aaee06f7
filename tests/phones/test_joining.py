import json
from dataclasses import replace

import pytest

from goose_arcade.engine.players import LONGEST_NAME
from goose_arcade.language import _
from goose_arcade.language.catalogue import language


def held(game, phone):
    return [seat["name"] for seat in game.view(phone)["seats"]]


def refusal(game, phone):
    return game.view(phone)["refusal"]["text"]


def test_twelve_replace_the_ready_made_geese_and_the_thirteenth_is_told_so(game):
    names = [f"Guest {number}" for number in range(12)]
    phones = [game.phone() for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.say("join", name=name)
    game.settle()
    assert game.names == names
    assert [held(game, phone) for phone in phones] == [[name] for name in names]
    assert refusal(game, game.phone("Late")) == "All twelve geese are taken."


def test_a_name_is_tidied_and_an_empty_one_refused(game):
    assert held(game, game.phone(" Zoe\u0308\n\u202e\ud800 B ")) == ["Zoë B"]
    assert held(game, game.phone("🇳🇱" * 20)) == ["🇳🇱" * LONGEST_NAME]
    assert refusal(game, game.phone(" \u200b")) == "Type a name first."


def test_the_family_is_offered_without_computers_stand_ins_or_those_with_a_phone(game):
    assert game.view(game.phone())["offered"] == []
    for name in ("Ann", "Bob", "Chip", "Dee"):
        game.lineup.join(name)
    game.lineup.change_player(2, replace(game.lineup.players[2], computer="fair"))
    game.lineup.leave(3)
    phone = game.phone("ann")
    assert [one["name"] for one in game.view(phone)["offered"]] == ["Bob", "Dee"]
    assert "Chip is already playing" in refusal(game, game.phone("Chip"))


def test_a_seat_can_be_taken_only_once_its_phone_is_gone(game):
    first, second = game.phone("Ann"), game.phone("Ann")
    assert "Ann is already playing" in refusal(game, second)
    game.say(second, "return", names=["Ann"])
    assert held(game, second) == []
    game.lose(second)
    assert game.phones.phone_of(game.lineup.players[0]) is None
    game.say(second, "join", name="Ann")
    assert (held(game, first), held(game, second)) == ([], ["Ann"])


def test_a_phone_changes_its_own_goose_and_nobody_elses(game):
    ann, _bob = game.phone("Ann"), game.phone("Bob")
    for wish in ({"colour": "pink"}, {"level": "gander"}, {"colour": "blue"}):
        game.say(ann, "dress", name="Ann", **wish)
    game.say(ann, "dress", name="Bob", colour="lime")
    game.say(ann, "leave", name="Bob")
    assert [(one.colour, one.level) for one in game.lineup.players] == [("pink", "gander"), ("blue", "goose")]


def test_leaving_frees_the_seat_in_setup_and_only_the_phone_in_a_race(game):
    phone = game.phone("Ann", "Bob", "Cy")
    game.say(phone, "leave", name="Cy")
    game.begin()
    game.say(phone, "leave", name="Bob")
    assert (game.names, held(game, phone)) == (["Ann", "Bob"], ["Ann"])


def test_a_name_that_is_corrected_on_the_television_keeps_its_phone(game):
    phone = game.phone("Anm")
    game.lineup.rename(0, "Ann")
    assert held(game, phone) == ["Ann"]


def test_seats_stay_as_they_are_while_the_television_edits_a_player(game):
    game.editing = True
    phone = game.phone("Ann")
    assert game.view(phone)["waiting"] == "Ann joins in a moment."
    game.editing = False
    assert held(game, phone) == ["Ann"]


def test_a_latecomer_waits_for_the_throw_that_is_being_made(game):
    game.phone("Ann", "Bob")
    game.begin(dice_mode="reels")
    turn, late = game.session.turns[0], game.phone("Cy")
    assert game.session.turns[0] is turn and game.names == ["Ann", "Bob"]
    game.session.throw(0, (1, 2))
    game.unseen = 1
    assert held(game, late) == ["Cy"]


def test_after_the_win_a_latecomer_joins_the_next_race(game):
    game.phone("Ann", "Bob")
    game.begin([60, 1])
    game.session.throw(0, (1, 2))
    late = game.phone("Cy")
    game.live = False
    game.play(game.session.rematch(2))
    assert held(game, late) == ["Cy"]


def test_a_latecomer_waits_while_the_others_play_on_for_places(game):
    game.phone("Ann", "Bob", "Dee")
    game.begin([60, 1, 2])
    game.session.throw(0, (1, 2))
    game.session.play_on()
    game.live = False
    late = game.phone("Cy")
    assert game.view(late)["refusal"] is None
    game.play(game.session.rematch(2))
    assert held(game, late) == ["Cy"]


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
