import pytest

from tests.phones.browsing import MISFITS
from tests.phones.other_browsers import Browser, firefox, webkit

pytestmark = pytest.mark.long

STOPPED = "return [...document.querySelectorAll('.reel[data-stopped]')].map((reel) => +reel.dataset.stopped)"


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_guest_joins_and_plays_a_round_with_each_kind_of_dice(game, tmp_path_factory, engine):
    with engine(tmp_path_factory.mktemp("browser")) as command:
        page = Browser(command, game.until)

        def fits(selector):
            place = page.wait(selector)
            page.run("document.getAnimations().forEach((animation) => animation.cancel())")
            assert page.run(f"return ({MISFITS})()") == []
            return place

        def plays_out(dice):
            game.until(lambda: game.session.declared)
            assert game.session.declared == {0: dice}
            game.scene = "paused"  # so that no next round begins
            game.session.throw(1, (1, 1))
            page.wait(".square", str(game.session.race.state.squares[0]))
            fits(".honk")
            game.scene = "board"

        command("SetWindowRect", width=450, height=860)
        command("Navigate", url=game.phones.link)
        page.type("Ann")
        page.click(fits(".done"))
        fits(".honk")
        game.begin(rules="gentle", together=True, dice_mode="automatic")
        rolled = game.session.race.automatic_dice(0)
        page.click(fits("[aria-busy=false] .throw"))
        plays_out(rolled)
        game.begin(rules="gentle", together=True, dice_mode="manual")
        for face in (2, 5):
            page.click(fits(f"[aria-busy=false] .faces [aria-label='{face}']"))
        page.click(fits(".hop"))
        plays_out((2, 5))
        game.begin(rules="gentle", together=True, dice_mode="reels")
        place = fits("[aria-busy=false] .machine")
        plays_out(
            tuple(game.until(lambda: page.click(place) or (len(faces := page.run(STOPPED)) == 2 and faces)))
        )
