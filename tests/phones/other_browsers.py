"""WebKit and Firefox as Debian builds them, which Playwright cannot drive. Both take WebDriver's commands."""

import json
import os
import shutil
import socket
import subprocess
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from itertools import count

from goose_arcade.phones.addresses import LOOPBACK
from tests.window.waiting import PATIENCE, wait_for
from tools.machine.system import FIREFOXES

# Firefox looks up no name, and so reaches nothing but the address that it is given.
PREFERENCES = {
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.trr.mode": 5,
}
PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "PerformActions": "actions",
    "SetWindowRect": "window/rect",
}
FIND = """const [selector, text] = arguments;
    const part = [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
    const box = part?.getBoundingClientRect();
    return box?.height ? [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)] : null;"""


class Browser:
    def __init__(self, command, until):
        self.command, self._until = command, until

    def run(self, script, *arguments):
        return self.command("ExecuteScript", script=script, args=arguments)

    def find(self, selector, text=""):
        """The middle of the first such part, if it is on the screen."""
        return self.run(FIND, selector, text)

    def wait(self, selector, text=""):
        return self._until(lambda: self.find(f"#app:not(.tapped) {selector}", text))

    def click(self, place):
        steps = [{"type": "pointerMove", "x": place[0], "y": place[1]}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.command("PerformActions", actions=[{"type": "pointer", "id": "finger", "actions": steps}])

    def type(self, text):
        self.click(self.wait("input"))
        steps = [{"type": kind, "value": key} for key in f"{text}\ue007" for kind in ("keyDown", "keyUp")]
        self.command("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])


@contextmanager
def _running(*command, **environment):
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=os.environ | environment, **quiet) as process:
        try:
            yield
        finally:
            process.terminate()


@contextmanager
def webkit(folder):
    """Gives a function that sends a command. It needs a display."""
    with socket.create_server((LOOPBACK, 0)) as spare:
        port = spare.getsockname()[1]

    def ask(method, path, body=None):
        connection = HTTPConnection(LOOPBACK, port, timeout=PATIENCE)
        connection.request(method, path, None if body is None else json.dumps(body))
        answer = connection.getresponse()
        value = json.load(answer)["value"]
        assert answer.status == 200, value
        return value

    def is_up():
        with suppress(ConnectionError):
            return ask("GET", "/status")

    with _running("WebKitWebDriver", f"--host={LOOPBACK}", f"--port={port}", HOME=str(folder)):
        wait_for(is_up)
        session = "/session/" + ask("POST", "/session", {"capabilities": {}})["sessionId"]
        try:
            yield lambda name, **body: ask("POST", f"{session}/{PATHS[name]}", body)
        finally:
            ask("DELETE", session)


@contextmanager
def firefox(folder):
    """The same through Marionette, where each message is its length, a colon and JSON."""
    lines = (f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in PREFERENCES.items())
    (folder / "user.js").write_text("".join(lines))
    program, told = next(filter(shutil.which, FIREFOXES)), folder / "MarionetteActivePort"
    with _running(
        program, "--marionette", "--headless", "--no-remote", "--profile", folder, HOME=str(folder)
    ):
        port = int(wait_for(lambda: told.exists() and told.read_text()))
        with socket.create_connection((LOOPBACK, port), PATIENCE) as link, link.makefile("rb") as answers:
            numbers = count()

            def read():
                return json.loads(answers.read(int(b"".join(iter(lambda: answers.read(1) or b":", b":")))))

            def command(name, **body):
                message = json.dumps([0, next(numbers), f"WebDriver:{name}", body]).encode()
                link.sendall(b"%d:%s" % (len(message), message))
                *_, error, result = read()
                assert error is None, error
                return result.get("value")

            read()
            command("NewSession")
            yield command
