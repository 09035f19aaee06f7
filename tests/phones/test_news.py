"""What a phone says of its seat, on each screen of the television."""

import pytest

from goose_arcade.language.catalogue import use_language
from tests.engine.positions import house


@pytest.fixture
def phones(game):
    return game.phone("Ann"), game.phone("Bob"), game.phone("Cy"), game.phone("Dee")


def lines(game, phones):
    return [game.seat(phone)["news"] for phone in phones]


def throw(game, *throws):
    for dice in throws:
        game.session.throw(game.session.throwers[0], dice)


def test_the_title_card_and_the_handing_out_of_buttons_are_no_pause(game, phones):
    game.begin(races=3)
    for game.scene, line in [
        ("title", "Race 1 of 3"),
        ("buttons", "Get ready!"),
        ("paused", "The game is paused"),
    ]:
        assert game.seat(phones[0])["news"].startswith(line) and not game.seat(phones[0])["up"]


def test_playing_on_for_places_has_lines_of_its_own(game, phones):
    game.begin([60, 60, 60, 1], rules="gentle")
    throw(game, (1, 2))
    won = "Ann reaches the pond and wins!"
    assert lines(game, phones) == [won] * 4
    game.session.play_on()
    assert lines(game, phones) == [won, *["The race for places is on!"] * 3]
    throw(game, (1, 2), (1, 1))
    assert lines(game, phones) == [won, "Bob comes second!", "Cy hops to 62.", "The race for places is on!"]
    game.session.leave(3)
    assert lines(game, phones[:3]) == [won, "Bob comes second!", "Cy comes third!"]


def test_a_cups_points_come_with_its_table_and_its_winner_with_the_trophy(game, phones):
    ann = phones[0]
    game.begin([60, 20, 10, 1], rules=house({15: {"go_to": 63}}), races=2)
    throw(game, (1, 2))
    game.scene = "podium"
    assert game.seat(ann)["cup"] is None
    game.scene = "points"
    assert (game.seat(ann)["cup"], game.seat(ann)["news"]) == ("Cup: 1st, with 6 points", "After race 1 of 2")
    game.play(game.session.next_race(2))
    throw(game, (1, 1), (1, 2), (2, 2), (5, 5), (1, 1), (6, 6))  # Cy wins, and Ann is second.
    game.scene = "podium"
    assert (game.seat(ann)["place"], game.seat(ann)["cup"]) == ("2nd", "Cup: 1st, with 6 points")
    assert game.seat(ann)["news"] == "Cy reaches the pond and wins!"
    game.scene = "trophy"
    assert (game.seat(ann)["place"], game.seat(ann)["cup"]) == ("1st", "Cup: 1st, with 8 points")
    assert lines(game, phones) == ["Ann wins the cup!"] * 4


def test_automatic_dice_are_told_once_the_television_has_shown_them(game, phones):
    game.begin()
    throw(game, (1, 2))
    game.unseen = 1
    assert game.seat(phones[0])["dice"] is None
    game.unseen = 0
    assert game.seat(phones[0])["dice"] == [1, 2]


def test_a_note_is_in_the_phones_language_and_a_view_says_which_that_is(game):
    german, polish = game.phone("", language="de"), game.phone("", language="pl")
    use_language("nl")
    assert [game.view(phone)["language"] for phone in (german, polish)] == ["de", "nl"]
    assert "Namen" in game.note(german) and "naam" in game.note(polish)
