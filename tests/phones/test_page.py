"""The real page, in Chromium."""

from dataclasses import replace

import pytest

from goose_arcade.engine.players import LONGEST_NAME
from goose_arcade.engine.rules import LONGEST_FORFEIT
from goose_arcade.session.changes import Honked
from goose_arcade.session.unfinished import Unfinished
from tests.engine.positions import house
from tests.phones.browsing import MISFITS, SMALL, Handset
from tests.phones.evening import finishing_from
from tests.phones.frames import HELD_FRAMES, stop_and_compare
from tools.browser import INSECURE


def play_to_a_winner(game, phone):
    """Whoever is not on this phone throws low."""
    while not game.session.race.state.over:
        game.frame()
        seat, count = game.session.throwers[0], len(game.session.declared) + len(game.thrown)
        if game.phones.phone_of(game.session.players[seat]):
            shown, rolled = phone.throw(), game.session.race.automatic_dice(seat)
            game.until(lambda count=count: len(game.session.declared) + len(game.thrown) > count)
            last = (step.action.dice for step in game.session.race.throws[::-1] if step.before.turn == seat)
            assert (game.session.declared.get(seat) or next(last)) == (shown or rolled)
        else:
            game.session.throw(seat, (1, 1))


@pytest.mark.parametrize("together", [pytest.param(False, marks=pytest.mark.long), True])
@pytest.mark.parametrize("mode", ["automatic", "manual", "reels"])
def test_a_phone_joins_and_plays_to_a_winner(game, handset, mode, together):
    phone = handset().join(game.phones.link, "Ann")
    game.begin(rules=finishing_from(13), together=together, dice_mode=mode)
    play_to_a_winner(game, phone)
    phone.wait(".news", "Ann reaches the pond and wins!")
    assert phone.shows(".place", "1st") and phone.shows(".square", "63")
    assert [120, 60, 120] in phone.page.evaluate("vibrations")


@pytest.mark.parametrize("mode", ["automatic", "manual", "reels"])
def test_a_held_goose_sees_the_face_that_it_needs_and_throws_one_die(game, handset, mode):
    phone = handset().join(game.phones.link, "Ann")
    game.begin(rules=house({3: {"hold": True, "escape": 6}}, one_die_from=0), dice_mode=mode)
    game.session.throw(0, (3,))
    game.session.throw(1, (1,))
    game.until(lambda: phone.is_up)
    assert phone.shows(".needed [src*='dice/6']") and phone.shows(".needed [src*=key]")
    assert phone.page.evaluate(MISFITS) == []
    rolled = game.session.race.automatic_dice(game.session.race.state.turn)
    (face,) = phone.throw((6,)) or rolled
    game.until(lambda: game.thrown[2:] == [(face,)])
    phone.wait(".news", "Ann hops to 9." if face == 6 else "No 6, so Ann has to stay.")


@pytest.mark.parametrize("text", ["<b>Sing</b> {a} song", "W" * LONGEST_FORFEIT], ids=["markup", "longest"])
def test_a_forfeit_stays_text_and_each_one_waits_to_be_done(game, handset, text):
    phone = handset().join(game.phones.link, "Ann")
    game.begin(rules=house({3: {"forfeit": text}}))
    game.session.throw(0, (1, 2))
    for _ in range(2):
        game.forfeit = replace(game.session.race.steps[0].events[-1])
        phone.wait("[aria-busy=false] .forfeit .hop:enabled")
        assert phone.page.inner_text(".forfeit p") == text
        assert phone.page.evaluate(MISFITS) == []
        assert not game.phones.has_done(game.forfeit)
        phone.tap(".forfeit .hop")
        game.until(lambda: game.phones.has_done(game.forfeit))


def test_a_typed_address_and_code_work_where_there_is_no_secure_context(game, handset, wifi):
    phone = handset()
    phone.page.goto(f"http://{wifi(host=INSECURE).address}")
    assert phone.page.evaluate("isSecureContext") is False
    phone.type("AAAAA")
    phone.wait(".problem", "That is not the code")
    phone.type(f" {game.phones.code.lower()}")
    phone.wait("[name=name]")
    phone.type("Ann")
    phone.wait(".wardrobe")
    game.begin(dice_mode="reels")
    faces = phone.throw()
    game.until(lambda: game.thrown == [faces])


def test_a_parent_and_a_child_share_a_phone_and_names_stay_text(game, handset):
    name, phone = "<img src=x>&lt;", handset()
    game.lineup.join(name)
    phone.page.goto(game.phones.link)
    phone.type("Mum")
    phone.tap(".add")
    phone.tap(".known button", name)
    phone.tap(".goose[value=pink]")
    phone.wait(".goose.chosen[value=pink]")
    phone.tap(".level[value=gosling]")
    phone.wait(".level.chosen[value=gosling]")
    assert [(one.colour, one.level) for one in game.lineup.players] == [
        ("pink", "gosling"),
        ("blue", "goose"),
    ]
    game.begin(together=True, dice_mode="manual")
    for who, faces in ((name, (1, 2)), ("Mum", (2, 2))):
        phone.wait(".up h1", who)
        phone.throw(faces)
    game.until(lambda: game.thrown == [(1, 2), (2, 2)])


def test_between_throws_it_honks(game, handset):
    game.lineup.join("Bob")
    phone = handset().join(game.phones.link, "Ann")
    game.begin()
    phone.wait(".news", "The race is on")
    phone.tap(".honk")
    game.until(lambda: Honked(1, aloud=True) in game.heard)


def test_a_reload_gives_no_second_try_even_if_the_stop_never_left_the_phone(game, handset):
    phone = handset().join(game.phones.link, "Ann")
    game.begin(dice_mode="reels")
    game.until(lambda: phone.is_up)
    phone.page.route("**/say", lambda route: route.abort())
    first = phone.stop_a_reel()
    assert not game.phones.waiting and not game.session.turns[0].reels[0].stop
    phone.page.goto("about:blank")
    phone.page.unroute("**/say")
    phone.page.goto(game.phones.link)
    game.until(lambda: game.session.turns[0].reels[0].stop)
    phone.page.evaluate("localStorage.removeItem('stops')")
    phone.page.reload()
    game.until(lambda: phone.is_up)
    assert phone.stopped == first
    both = phone.stop_a_reel()
    game.until(lambda: game.thrown == [both])


def test_a_throw_made_while_the_wifi_is_down_arrives_once_it_is_back(game, handset, wifi):
    network = wifi()
    phone = handset().join(network.link, "Ann")
    game.begin(dice_mode="manual")
    game.until(lambda: phone.is_up)
    network.cut()
    phone.wait("#lost")
    phone.throw((2, 5))
    game.lose()
    assert game.thrown == [] and game.phones.phone_of(game.session.players[0]) is None
    network.mend()
    phone.wait(".square", "7")
    assert game.thrown == [(2, 5)] and game.phones.phone_of(game.session.players[0])
    assert not phone.shows("#lost")


def test_a_locked_phone_falls_silent_and_comes_back_to_its_seat(game, handset):
    phone = handset().join(game.phones.link, "Ann")
    phone.lock(True)
    game.begin(dice_mode="manual")
    game.session.throw(0, (1, 2))
    game.frame()
    assert not phone.shows(".square")
    phone.lock(False)
    phone.wait(".news", "Ann hops to 3.")


def test_after_a_restart_the_code_alone_leads_back_to_the_seat(browser, serve):
    game = serve()
    phone = Handset(browser, game.until).join(game.phones.link, "Ann")
    game.begin(dice_mode="manual")
    game.session.throw(0, (1, 2))
    game = serve(game.phones.address.port)
    phone.until = game.until
    game.play(Unfinished(game.files).resume())
    phone.wait("[name=code]")
    phone.page.goto(game.phones.link)
    phone.wait(".news", "Ann hops to 3.")
    phone.context.close()


def test_a_touch_gets_the_face_that_was_showing_however_late_it_is_handled(game, handset):
    phone = handset()
    phone.context.add_init_script(HELD_FRAMES)
    phone.join(game.phones.link, "Ann")
    game.begin(dice_mode="reels")
    game.until(lambda: phone.is_up)
    faces = stop_and_compare(phone, 9, 12, (0.02, 0.34)), stop_and_compare(phone, 3, 1, (0.98, 0.99))
    game.until(lambda: game.thrown)
    assert game.thrown == [faces]


@pytest.mark.parametrize("size", [SMALL, (568, 270)])
def test_every_screen_fits_a_small_phone_in_german(game, handset, size):
    phone, name = handset(locale="de-DE", size=size), "W" * LONGEST_NAME

    def fits(selector):
        phone.wait(f"#app:not(.tapped) {selector}")
        phone.page.evaluate("document.fonts.ready")
        phone.page.evaluate("document.getAnimations().forEach((animation) => animation.cancel())")
        assert phone.page.evaluate(MISFITS) == []

    game.lineup.join(name)
    phone.page.goto(f"http://{game.phones.address}")
    fits("[name=code]")
    phone.type(game.phones.code)
    fits("[name=name]")
    phone.type(name)
    fits(".question")
    phone.tap(".yes")
    fits(".wardrobe")
    phone.tap(".done", "Fertig")
    fits(".honk")
    for mode in ("automatic", "manual", "reels"):
        game.begin([55, 1], dice_mode=mode)
        fits(f".{mode} .needed")
    game.begin([60, 1], races=2)
    game.session.throw(0, (1, 2))
    game.play(game.session.next_race(2))
    for seat, dice in ((0, (1, 2)), (1, (6, 6)), (0, (1, 1)), (1, (3, 4))):
        game.session.throw(seat, dice)
    game.session.open_turns = lambda: None
    phone.wait(".square", "19")
    fits(".standing")


def test_the_page_takes_any_number_of_dice_or_reels(game, handset):
    phone, said = handset().join(game.phones.link, "Ann"), []
    phone.page.route(
        "**/say", lambda route: said.append(route.request.post_data_json) or route.fulfill(status=204)
    )
    secret = phone.page.evaluate("JSON.parse(localStorage.phone)")
    view = game.exchange.guests[secret].shown[1]
    reel = {"strip": "123456", "faceSeconds": 0.3, "wild": False}
    for number, (mode, count) in enumerate([("manual", 1), ("manual", 3), ("reels", 1), ("reels", 3)], 1):
        turn = {"ticket": str(number), "mode": mode, "dice": count, "reels": [reel] * count, "stops": []}
        game.exchange.show({secret: view | {"seats": [view["seats"][0] | {"up": True, "turn": turn}]}})
        phone.throw((1, 2, 3)[:count])
        phone.wait(".honk")
        assert (said[-1]["ticket"], len(said[-1].get("faces") or said[-1]["stops"])) == (str(number), count)
