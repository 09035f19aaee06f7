"""The television's side of phones, in the real window."""

import os
import subprocess
import sys

import pytest
import zxingcpp

from goose_arcade.engine.players import Player
from goose_arcade.phones import phones
from goose_arcade.phones.addresses import LOOPBACK, CannotListenError, listen_on
from goose_arcade.session import Lineup
from goose_arcade.ui.phones.invitation import HELP_AFTER
from goose_arcade.views.bench import Bench
from goose_arcade.views.hand_out import HandOut
from goose_arcade.views.pause import Pause
from goose_arcade.views.results import Results
from goose_arcade.views.setup import Setup
from tests.engine.positions import house
from tests.phones.browsing import Handset
from tests.window.games import drawn, lineup, play_from, ready
from tests.window.waiting import PATIENCE, wait_for
from tools.browser import chromium
from tools.phone import Phone, plain
from tools.robot.hands import Keys
from tools.robot.robot import AN_HOUR

pytestmark = pytest.mark.usefixtures("undrawn")


def say(robot, phone, kind, **fields):
    assert phone.say(kind, **fields) == 204
    robot.frame()
    robot.frame()


def joined(robot, *names):
    robot.app.phones.open()
    phone = Phone(robot.app.phones.link)
    phone.enter()
    for name in names:
        say(robot, phone, "join", name=name)
        if (note := phone.watch(wait=False)["note"]) and note["ask"]:
            say(robot, phone, "claim", player=note["ask"]["id"], sure=True)
    return phone


def seat(phone):
    return phone.watch(wait=False)["seats"][0]


def lose(robot, phone):
    robot.exchange.guests[phone.secret].heard -= AN_HOUR
    robot.frame()


def scanned(robot):
    return [found.text for found in zxingcpp.read_barcodes(robot.window.renderer.snapshot().convert("L"))]


def phones_drawn(robot):
    return len(drawn(robot.window.canvas, "icons/phone"))


def throws(robot):
    return [step.action.dice for step in robot.navigator.pile[0].race.throws]


def test_only_its_players_phone_says_that_a_forfeit_is_done(start):
    robot = start()
    ann, bob = joined(robot, "Ann"), joined(robot, "Bob")
    play = play_from(robot, 0, 0, rules=house({3: {"forfeit": "Sing"}}))
    play.session.throw(0, (1, 2))
    robot.until(lambda: play.presenter.forfeit)
    robot.frame()
    turn = seat(ann)["turn"]
    assert seat(ann)["square"] == 3
    assert (seat(ann)["up"], turn["text"], seat(bob)["up"]) == (True, "Sing", False)
    say(robot, bob, "done", ticket=turn["ticket"])
    say(robot, ann, "done", ticket="an earlier one")
    say(robot, ann, "honk", player=seat(ann)["id"])
    assert play.presenter.forfeit
    say(robot, ann, "done", ticket=turn["ticket"])
    assert not play.presenter.forfeit


def test_scan_the_code_type_a_name_and_play_from_the_real_page(start):
    robot = start(size=(1280, 720), dice_mode="reels")
    keys = Keys(robot)
    assert robot.app.phones.address is None and scanned(robot) == []
    keys.choose("phones")
    [link] = scanned(robot)
    assert link.startswith(f"http://{LOOPBACK}:") and link.endswith(f"={robot.app.phones.code}")
    assert f"{robot.app.phones.address}\nCode: {robot.app.phones.code}" in robot.words
    with chromium() as browser:
        phone = Handset(browser, lambda condition: wait_for(condition, robot.frame)).join(link, "Ann")
        assert [player.name for player in robot.screen.lineup] == ["Ann", "Honkers"]
        phone.tap(".change")
        phone.tap(".add")
        phone.type("Bob")
        phone.tap(".done")
        keys.choose("go", "go")
        faces = phone.throw()
        phone.until(lambda: throws(robot))
        assert throws(robot) == [faces]


def test_the_button_stops_the_listening_again(start):
    robot = start()
    Keys(robot).choose("phones")
    phone = joined(robot)
    Keys(robot).choose("phones")
    with pytest.raises(ConnectionError):
        phone.enter()


def test_help_comes_after_half_a_minute_and_goes_with_the_first_phone(start):
    robot = start()
    Keys(robot).choose("phones")
    robot.wait(HELP_AFTER - 1)
    assert "firewall" not in robot.words
    robot.wait(1.5)
    assert all(words in robot.words for words in ("same Wi-Fi", "guest network", "firewall", "mobile data"))
    joined(robot)
    robot.frame()
    assert "firewall" not in robot.words


def test_a_problem_with_the_network_is_told_and_the_game_goes_on(start, monkeypatch):
    def refuse(host, port):
        raise CannotListenError("No way.")

    monkeypatch.setattr(phones, "listen_on", refuse)
    robot = start()
    Keys(robot).choose("phones")
    assert "No way." in robot.words and robot.app.phones.address is None


def test_another_goose_keeps_the_order_that_was_drawn_and_another_player_does_not(start):
    robot = start()
    phone = joined(robot, "Ann", "Bob")
    Keys(robot).choose("go")
    say(robot, phone, "dress", player=seat(phone)["id"], colour="pink")
    assert robot.widget("go").text == "Start game" and drawn(robot.window.canvas, "geese/pink")
    joined(robot, "Cy")
    assert robot.widget("go").text == "Determine order"


def test_a_name_that_a_phone_takes_while_the_television_types_it_is_one_player(start):
    robot = start()
    keys = Keys(robot)
    keys.type("Ann")
    phone = joined(robot, "Ann")
    keys.tap("ENTER")
    assert "“Ann” is taken" in robot.words
    keys.type("Bob")
    keys.tap("ENTER")
    robot.frame()
    assert [player.name for player in robot.screen.lineup] == ["Ann", "Bob"] and seat(phone)["name"] == "Ann"


def test_a_latecomer_joins_by_the_code_in_the_pause_menu(start):
    robot = start(players=2, size=(1280, 720))
    keys = Keys(robot)
    keys.press("back")
    keys.choose("more", "phones")
    assert scanned(robot) == [robot.app.phones.link]
    phone = joined(robot, "Cy")
    robot.on(Pause)
    assert (robot.navigator.pile[0].race.players[2].name, seat(phone)["name"]) == ("Cy", "Cy")


def test_the_reels_show_a_phone_and_take_no_key_until_that_phone_is_gone(start):
    robot = start(players=2, dice_mode="reels")
    keys, phone = Keys(robot), joined(robot, "Waddles")
    robot.wait(1)
    keys.press("confirm")
    reels = robot.screen.turn.reels
    assert reels[0].stop is None and phones_drawn(robot) == 3
    say(robot, phone, "stop", ticket=seat(phone)["turn"]["ticket"], stops=[4])
    assert phones_drawn(robot) == 2
    lose(robot, phone)
    robot.wait(1)
    assert phones_drawn(robot) == 0
    keys.press("confirm")
    assert throws(robot)[0][0] == reels[0].strip[4]


def test_a_phone_hears_of_its_move_only_once_the_television_has_shown_it(start):
    robot = start(players=2, dice_mode="manual")
    phone = joined(robot, "Waddles")
    say(robot, phone, "dice", ticket=seat(phone)["turn"]["ticket"], faces=[1, 2])
    assert seat(phone)["square"] == 0
    robot.until(lambda: robot.screen.presenter.caught_up)
    robot.frame()
    assert seat(phone)["square"] == 3


def test_in_a_round_phones_need_no_button_and_only_those_who_share_one_queue(start):
    robot = start()
    robot.app.change(together=True, dice_mode="reels")
    shared, _own, gone = joined(robot, "Ann", "Bob"), joined(robot, "Cy"), joined(robot, "Dee")
    lose(robot, gone)
    Keys(robot).choose("go", "go")
    play = ready(robot)
    queued = [play.race.players[number].name for number, turn in play.session.turns.items() if turn.queued]
    assert queued == [shared.watch(wait=False)["seats"][1]["name"]]
    Keys(robot).press("confirm")
    stopped = [number for number, turn in play.session.turns.items() if turn.reels[0].stop]
    assert [play.race.players[number].name for number in stopped] == ["Dee"]


def game_with(tmp_path, address):
    command = [sys.executable, "-m", "goose_arcade", "--data-dir", tmp_path, "--size", "640x360"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*command, "--phones", address], env=os.environ, text=True, **pipes)


def test_the_flag_prints_the_whole_address_to_open(tmp_path):
    with game_with(tmp_path, f"{LOOPBACK}:0") as game:
        try:
            phone = Phone(game.stdout.readline().strip())
            assert phone.enter() == 200
            phone.say("join", name="Ann")
            assert wait_for(lambda: phone.watch().get("seats"))[0]["name"] == "Ann"
        finally:
            game.kill()


def test_the_flag_refuses_a_port_in_use_and_what_is_no_address(tmp_path):
    with listen_on(LOOPBACK, 0) as other:
        port = other.getsockname()[1]
        for address, why in ((f"{LOOPBACK}:{port}", f"using port {port}"), ("sofa", "Give an address")):
            game = game_with(tmp_path, address)
            said = game.communicate(timeout=PATIENCE)[1]
            assert game.returncode == 2 and why in said and len(said.splitlines()) == 1


def test_a_key_that_was_claimed_in_place_of_a_dead_phone_throws(start):
    robot = start(wait_for_press=True)
    phone = joined(robot, "Ann")
    play = play_from(robot, 0, 0)
    lose(robot, phone)
    robot.app.devices.claims.give(play.session.players[0], "key:Q")
    Keys(robot).type("q")
    robot.frame()
    assert len(throws(robot)) == 1


def test_the_bench_closes_if_a_phone_has_taken_the_last_seat(start):
    robot = start()
    robot.app.files.family.change(lambda family: family.benched(Player("Gran", "red")))
    robot.navigator.open(Bench(Lineup(robot.app.files)))
    robot.frame()
    joined(robot, *"ABCDEFGHIJKL")
    Keys(robot).press("confirm")
    robot.on(Setup)
    assert lineup(robot) == list("ABCDEFGHIJKL")


def test_nobody_is_asked_for_a_button_once_all_are_on_their_phones(start):
    robot = start()
    play = play_from(robot, 0, 0, together=True)
    joined(robot, "Ann")
    robot.on(HandOut)
    joined(robot, "Bob")
    robot.frame()
    assert robot.screen is play and play.turn


def test_adding_a_player_while_a_late_throw_wins_puts_them_in_the_next_race(start):
    robot = start(dice_mode="manual")
    phone, keys = joined(robot, "Ann"), Keys(robot)
    play = play_from(robot, 60, 0)
    ticket = seat(phone)["turn"]["ticket"]
    keys.press("pause")
    keys.choose("players", "add")
    keys.type("Cy")
    say(robot, phone, "dice", ticket=ticket, faces=[1, 2])
    keys.press("confirm")
    assert "Cy joins the next race." in robot.words and "wins" not in seat(phone)["news"]
    assert [player.name for player in play.session.rematch(2).players] == ["Bob", "Cy", "Ann"]


def test_leave_closes_that_players_card_on_the_television_and_no_other(start):
    robot = start()
    ann, _bob, cy = (joined(robot, name) for name in ("Ann", "Bob", "Cy"))
    Keys(robot).choose("card/2")
    say(robot, ann, "leave", player=seat(ann)["id"])
    assert robot.screen.title() == "Cy"
    say(robot, cy, "leave", player=seat(cy)["id"])
    assert robot.on(Setup) and lineup(robot) == ["Bob", "Waddles"]


def test_the_second_on_a_phone_keeps_their_countdown_until_the_first_has_thrown(start):
    robot = start()
    phone = joined(robot, "Ann", "Bob")
    play_from(robot, 0, 0, together=True)
    ready(robot)
    robot.wait(2)
    first, second = (one["turn"] for one in phone.watch(wait=False)["seats"])
    assert (first["seconds"], second["seconds"]) == (2, None)
    say(robot, phone, "throw", ticket=first["ticket"])
    assert phone.watch(wait=False)["seats"][1]["turn"]["seconds"] == 4


def test_in_a_round_no_phone_names_the_winner_before_the_television(start):
    robot = start()
    phones = [joined(robot, name) for name in ("Ann", "Bob", "Cas", "Dee")]
    play = play_from(robot, 50, 55, 57, 58, together=True)
    for number, dice in enumerate([(1, 1), (2, 6), (1, 1), (1, 1)]):
        play.session.throw(number, dice)
    while "wins" not in robot.words:
        assert not any("wins" in seat(phone)["news"] or seat(phone)["square"] == 63 for phone in phones[::2])
        robot.frame(0.25)
    robot.until(lambda: isinstance(robot.screen, Results))
    assert {plain(seat(phone)["news"]) for phone in phones} == {"Bob reaches the pond and wins!"}
