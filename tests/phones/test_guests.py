"""The real page in Chromium, in the hands of impatient guests and on unkind browsers."""

import io
import re

import numpy
import pytest
from PIL import Image

from goose_arcade.language import _
from goose_arcade.language.catalogue import use_language
from goose_arcade.phones.page import PAGE

# What came after iOS 14.0, and would break the page there and not merely look plainer.
TOO_NEW = r"\.at\(|findLast|structuredClone|hasOwn\b|toSorted|"
TOO_NEW += r"\(\?<[=!]|\binset:|aspect-ratio|:has\(|: anywhere;|dvh"


def test_a_name_in_use_asks_and_the_phone_that_loses_it_is_told(game, handset):
    first, second = handset().join(game.phones.link, "Ann"), handset()
    first.lock(True)
    second.page.goto(game.phones.link)
    second.type("ann")
    second.tap(".no")
    second.wait(".problem", "Then choose another name.")
    game.until(lambda: game.lose() or not game.phones.phone_of(game.lineup.players[0]))
    second.type("ann")
    second.tap(".yes")
    second.wait(".wardrobe")
    first.lock(False)
    first.wait(".problem", "Ann now plays on another phone.")


def test_a_double_tap_on_join_is_one_joining(game, handset):
    phone = handset()
    phone.page.goto(game.phones.link)
    phone.wait("input").fill("Ann")
    phone.page.evaluate("for (const tap of [1, 2]) document.querySelector('.go').click()")
    phone.wait(".wardrobe")
    assert sum(url.endswith("/say") for url in phone.asked) == 1


def test_names_keep_their_places_as_others_take_them(game, handset):
    for name in ("Ann", "Bob", "Cy"):
        game.lineup.join(name)
    phone = handset()
    phone.page.goto(game.phones.link)
    place = phone.wait(".known button", "Cy").bounding_box()
    game.say(game.phone(), "claim", "Ann", sure=False)
    game.lineup.join("Abe")
    phone.wait(".known button:disabled", "Ann")
    phone.wait(".known button", "Abe")
    assert phone.wait(".known button", "Cy").bounding_box() == place


def test_a_half_typed_name_outlasts_the_start_of_the_game_and_a_throw(game, handset):
    phone = handset().join(game.phones.link, "Mum")
    phone.tap(".change")
    phone.tap(".add")
    phone.wait("input").fill("Jo")
    game.begin()
    phone.throw()
    assert phone.wait("input").input_value() == "Jo"


def test_a_guest_corrects_their_name(game, handset):
    phone = handset().join(game.phones.link, "Anm")
    phone.tap(".change")
    phone.tap(".rename")
    phone.type("A" * 17)
    phone.wait(".problem", "A name has 1 to 16 letters.")
    phone.type("Ann")
    phone.wait(".wardrobe h1", "Ann")
    assert game.names[0] == "Ann"


def test_a_joining_that_waits_can_be_cancelled(game, handset):
    game.begin(dice_mode="manual")
    phone = handset()
    phone.page.goto(game.phones.link)
    phone.type("Cy")
    phone.wait(".news", "Cy joins in a moment.")
    phone.tap(".cancel")
    phone.wait("[name=name]")
    assert game.session.race.waiting == ()


def test_real_dice_that_were_entered_outlast_a_pause(game, handset):
    phone = handset().join(game.phones.link, "Ann")
    game.begin(dice_mode="manual")
    game.until(lambda: phone.is_up)
    phone.tap(".faces [aria-label='5']")
    game.scene = "paused"
    phone.wait(".news", "paused")
    game.scene = "board"
    phone.throw((2,))
    game.until(lambda: game.thrown)
    assert game.thrown == [(5, 2)]


def test_automatic_dice_show_no_faces_but_those_that_were_thrown(game, handset):
    phone = handset().join(game.phones.link, "Ann")
    game.begin()
    rolled = game.session.race.automatic_dice(game.session.race.state.turn)
    game.until(lambda: phone.is_up)
    pictures = (
        "(part) => [...document.querySelectorAll(part)].map((one) => one.src.match(/\\w+(?=.webp)/)[0])"
    )
    touched = f"""() => {{
        document.querySelector(".throw").dispatchEvent(new PointerEvent("pointerdown", {{bubbles: true}}));
        return ({pictures})(".cup img");
    }}"""
    assert phone.page.evaluate(touched) == ["blur", "blur"]
    phone.wait(".last")
    assert phone.page.evaluate(pictures, ".last img") == list(map(str, rolled))


def test_the_needed_throw_goes_once_the_first_reel_rules_it_out(game, handset):
    phone = handset().join(game.phones.link, "Ann")
    game.begin([52, 1], rules="gentle", dice_mode="reels")
    phone.wait(".needed")
    turn = game.session.turns[0]
    turn.stop_on(turn.reels[0].strip.next_of(2, 0))
    game.until(lambda: not phone.shows(".needed"))
    assert phone.shows(".reel.live")


def test_two_on_one_phone_both_see_their_moves_and_it_goes_back_to_whoever_had_it(game, handset):
    phone = handset().join(game.phones.link, "Mum")
    phone.tap(".change")
    phone.tap(".add")
    phone.type("Jo")
    phone.tap(".done")
    phone.tap(".tab", "Mum")
    game.begin(together=True, dice_mode="manual")
    for who, faces in (("Mum", (1, 2)), ("Jo", (2, 2))):
        phone.wait(".up h1", who)
        phone.throw(faces)
    game.session.open_turns = lambda: None
    phone.wait(".news", "Jo hops to 4.")
    assert phone.shows(".news", "Mum hops to 3.") and phone.shows("h1", "Mum")


def test_with_honks_off_none_is_offered(game, handset):
    phone = handset().join(game.phones.link, "Ann")
    game.files.settings.change(honks=False)
    phone.wait(".honk:disabled")
    assert not phone.shows(".honk span")


def test_a_phone_whose_language_we_lack_follows_the_games_with_all_its_words(game, handset):
    phone = handset(locale="pl").join(game.phones.link, "Ann")
    use_language("nl")
    game.until(lambda: phone.page.evaluate("document.documentElement.lang") == "nl")
    assert phone.shows(".news", _("You are in! Look at the television.")) and not phone.shows(
        ".honk", "Honk!"
    )


def test_no_name_is_offered_for_translation(game, handset):
    phone = handset().join(game.phones.link, "Rose")
    game.begin()
    game.session.throw(0, (1, 2))
    phone.wait(".news", "Rose hops to 3.")
    rest = "[...document.querySelectorAll('[translate=no]')].forEach((name) => name.remove())"
    phone.page.evaluate(rest)
    assert "Rose" not in phone.page.inner_text("body") and "hops to 3" in phone.page.inner_text("body")


@pytest.mark.parametrize("file", ["reels.js", "main.js", "playing.css"])
def test_a_file_that_fails_to_load_is_fetched_again(game, handset, file):
    phone = handset()
    phone.page.route(f"**/{file}", lambda route: route.abort(), times=1)
    phone.page.goto(game.phones.link)
    game.until(lambda: phone.page.wait_for_timeout(1) or sum(url.endswith(file) for url in phone.asked) == 2)
    phone.wait("[name=name]")


def test_an_error_in_drawing_ends_neither_the_polling_nor_the_screen(game, handset):
    phone = handset().join(game.phones.link, "Ann")
    phone.page.evaluate("""() => { const real = document.createElement;
        document.createElement = () => { document.createElement = real; throw new Error("once"); }; }""")
    game.begin(dice_mode="manual")
    phone.throw((1, 2))
    phone.wait(".news", "Ann hops to 3.")
    assert [fault.message for fault in phone.faults] == ["once"]
    phone.faults.clear()


def test_an_older_browser_is_told_so_in_its_language(game, handset):
    phone = handset(locale="de")
    phone.context.add_init_script("delete Element.prototype.replaceChildren")
    phone.page.route("**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    phone.page.goto(game.phones.link)
    assert "zu alt" in phone.page.inner_text("body")


def test_the_page_uses_nothing_that_ios_14_lacks():
    assert [found for path in PAGE.iterdir() for found in re.findall(TOO_NEW, path.read_text("utf-8"))] == []


@pytest.mark.parametrize("stamp", ["0", "Date.now()"])
def test_the_reels_stop_where_events_are_stamped_by_another_clock(game, handset, stamp):
    phone = handset()
    phone.context.add_init_script(f"""
        const now = performance.now.bind(performance), frame = requestAnimationFrame;
        performance.now = () => now() + 60000;
        window.requestAnimationFrame = (draw) => frame((at) => draw(at + 60000));
        Object.defineProperty(Event.prototype, "timeStamp", {{get: () => {stamp}}});""")
    phone.join(game.phones.link, "Ann")
    game.begin(dice_mode="reels")
    faces = phone.throw()
    game.until(lambda: game.thrown)
    assert game.thrown == [faces] and phone.page.evaluate(
        "import('/dom.js').then((dom) => dom.timeOf(new Event('x')) < 1e9)"
    )


def test_a_turn_undoes_a_pinch_and_allows_another(game, handset):
    phone = handset().join(game.phones.link, "Ann")
    phone.context.new_cdp_session(phone.page).send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    game.until(lambda: phone.page.evaluate("visualViewport.scale") == 2)
    game.begin(dice_mode="reels")
    game.until(lambda: phone.is_up and phone.page.evaluate("visualViewport.scale") == 1)
    assert (
        phone.page.evaluate("getComputedStyle(document.querySelector('.reel')).touchAction") == "pinch-zoom"
    )


WORDS = """() => {
    const walker = document.createTreeWalker(document.getElementById("app"), NodeFilter.SHOW_TEXT);
    const found = [];
    while (walker.nextNode()) {
        const range = document.createRange();
        range.selectNode(walker.currentNode);
        const {left, top, right, bottom, height} = range.getBoundingClientRect();
        const middle = [left, top + height / 4, right, bottom - height / 4];
        if (height) found.push([walker.currentNode.data, middle]);
    }
    return found;
}"""


def contrast(picture):
    """Between the darkest and the lightest twentieth."""
    light = ((numpy.asarray(picture.convert("RGB")) / 255) ** 2.2) @ [0.2126, 0.7152, 0.0722]
    dark, bright = numpy.percentile(light, [5, 95])
    return (bright + 0.05) / (dark + 0.05)


def test_words_stay_readable_in_a_browser_that_darkens_every_page(game, handset):
    phone = handset(scale=2)
    phone.page.goto(game.phones.link)
    phone.context.new_cdp_session(phone.page).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    phone.page.evaluate("document.querySelector('meta[name=color-scheme]').remove()")  # as such a one does

    def faint(selector):
        phone.wait(selector)
        # The page forbids eval, with which `wait_for_function` polls.
        game.until(lambda: phone.page.evaluate("[...document.images].every((one) => one.complete)"))
        screen = Image.open(io.BytesIO(phone.page.screenshot(animations="disabled")))
        boxes = phone.page.evaluate(WORDS)
        assert boxes
        return [words for words, box in boxes if contrast(screen.crop([2 * side for side in box])) < 4.5]

    assert faint("input") == []
    phone.type("Ann")
    assert faint(".wardrobe") == []
    game.begin([1, 2], rules="gentle")
    game.session.throw(0, (1, 1))
    assert faint(".last") == []
