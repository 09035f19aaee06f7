"""The system's Chromium, through Playwright. It can reach nothing but loopback."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

from tools.machine.shell import CannotError
from tools.machine.system import BROWSERS

INSECURE = "goose.test"  # Unlike 127.0.0.1, and like a home network's address, this is no secure context.
FLAGS = (
    f"--host-resolver-rules=MAP {INSECURE} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *("--disable-gpu", "--disable-quic", "--no-proxy-server", "--disable-background-networking"),
)


@contextmanager
def chromium() -> Iterator[Browser]:
    if not (program := next(filter(None, map(shutil.which, BROWSERS)), None)):
        raise CannotError("Chromium is missing. Install it, with `chromium` on the PATH, then try again.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)
