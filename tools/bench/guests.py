"""The phones of `tools.bench.phones`. The task is to `honk`, to `flood` as well, or to `touch`."""

import json
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http.client import HTTPException
from threading import Thread

from goose_arcade.engine.rules import MOST_PLAYERS
from tools.browser import chromium
from tools.phone import Phone

HONKS_A_SECOND = 5  # on each phone
TOUCHES = 16
NOTE_TOUCHES = "onpointerup = (event) => { window.touched = performance.timeOrigin + event.timeStamp; }"


def honk(link: str, *, flood: bool) -> None:
    """Twelve phones with no browser, until the input is closed. A flood is requests that must be refused."""
    tasks: list[tuple[Callable[[], object], float]] = []
    for _player in range(MOST_PLAYERS):
        phone = _seated(link, 1)
        id = phone.view["seats"][0]["id"]
        tasks += [(phone.watch, 0), (partial(phone.say, "honk", player=id), 1 / HONKS_A_SECOND)]
    if flood:
        tasks += [(partial(Phone(link).ask, "/say", b"{"), 0)] * 4
    for task in tasks:
        Thread(target=_repeat, args=task, daemon=True).start()
    sys.stdin.read()


def touch(link: str) -> None:
    """The real page in Chromium gives real dice for two players. Prints when each throw was tapped."""
    touched = []
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True, has_touch=True)
        secret = json.dumps(json.dumps(_seated(link, 2).secret))
        page.add_init_script(f"localStorage.phone = {secret}; {NOTE_TOUCHES}")
        page.goto(link)
        for _ in range(TOUCHES):
            for _die in range(2):
                page.tap("[aria-busy=false] .manual:not([inert]) .faces button")
            page.tap(".hop")
            time.sleep(1)  # Asking the browser at once would take time from the game.
            touched.append(page.evaluate("touched") / 1000 - time.time() + time.perf_counter())
    print(json.dumps(touched))


def _seated(link: str, seats: int) -> Phone:
    """A phone that has taken so many of the seats that have none."""
    phone = Phone(link)
    phone.enter()
    while len(phone.watch().get("seats", ())) < seats:
        for player in phone.view.get("offered", [])[:1]:
            phone.say("claim", player=player["id"], sure=True)
    return phone


def _repeat(task: Callable[[], object], pause: float) -> None:
    while True:
        with suppress(OSError, HTTPException):
            task()
        time.sleep(pause)


if __name__ == "__main__":
    touch(sys.argv[2]) if sys.argv[1] == "touch" else honk(sys.argv[2], flood=sys.argv[1] == "flood")
