import os
import shutil
import signal
import socket
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest

from tools import dev
from tools.machine import checks, commands, environment, play, pythons, system
from tools.machine.display import private_display
from tools.machine.environment import Environment
from tools.machine.shell import ROOT, CannotError

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux programs")

# In pip's place: it notes what it was asked to install, and fails while the checkout is "offline".
PIP = """
import pathlib, sys
if "install" in sys.argv:
    print(sys.argv[-1], file=open("installs", "a"))
    sys.exit(pathlib.Path("offline").exists())
"""


def program(folder, name, script):
    (folder / name).write_text(f"#!/bin/sh\n{script}\n")
    (folder / name).chmod(0o755)


@pytest.fixture
def checkout(tmp_path):
    """With a `.venv` that somebody else made, so that it has no stamp."""
    root = tmp_path / "checkout"
    venv.create(root / ".venv", symlinks=os.name != "nt")
    (next(root.rglob("site-packages")) / "pip.py").write_text(PIP)
    (root / "pyproject.toml").write_text("first")
    (root / "installs").touch()
    return root


def installs(root):
    return (root / "installs").read_text().split()


def test_each_extra_is_installed_once(checkout):
    for extras in [(), (), ("test",), ("art",), ("test", "art"), ()]:
        Environment(checkout).provide(*extras)
    assert installs(checkout) == [".", ".[test]", ".[art]"]


def test_a_changed_project_is_installed_again_and_so_are_its_extras(checkout):
    Environment(checkout).provide("test")
    (checkout / "pyproject.toml").write_text("second")
    Environment(checkout).provide()
    Environment(checkout).provide("test")
    assert installs(checkout) == [".[test]", ".", ".[test]"]


def test_a_moved_checkout_is_installed_again(checkout):
    Environment(checkout).provide()
    moved = checkout.rename(checkout.with_name("moved"))
    Environment(moved).provide()
    assert installs(moved) == [".", "."]


def test_a_failed_install_is_tried_again(checkout):
    (checkout / "offline").touch()
    with pytest.raises(CannotError, match="pip failed"):
        Environment(checkout).provide()
    (checkout / "offline").unlink()
    Environment(checkout).provide()
    assert installs(checkout) == [".", "."]


def test_a_half_made_environment_is_made_anew_whatever_its_stamp_says(checkout, monkeypatch):
    Environment(checkout).provide("test")
    (checkout / ".venv" / "pyvenv.cfg").unlink()
    installed = []
    monkeypatch.setattr(environment.Environment, "_install", lambda _, extras: installed.append(extras))
    python = Environment(checkout).provide("test")
    assert installed == [("test",)]
    assert str(checkout) in subprocess.check_output([python, "-m", "pip", "--version"], text=True)


def test_the_supported_pythons_are_those_of_the_project():
    minors = [int(version.split(".")[1]) for version in pythons.SUPPORTED]
    required = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["requires-python"]
    assert required == f">=3.{min(minors)},<3.{max(minors) + 1}"


@on_linux
def test_an_unsupported_python_hands_over_to_one_that_works(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    program(tmp_path, "python3.13", "exit 127")
    assert pythons.hand_over("3.14", ["dev.py"]) == 1
    assert "needs Python 3.11, 3.12 or 3.13. This is 3.14" in capsys.readouterr().err
    program(tmp_path, "python3.12", 'if [ "$1" = -c ]; then echo 3.12; else exit 7; fi')
    assert pythons.hand_over("3.14", ["dev.py"]) == 7


@on_linux
def test_windows_arm64_python_hands_over_to_an_x64_one(tmp_path, monkeypatch, capsys):
    (tmp_path / "arm").mkdir()
    (tmp_path / "arm" / "sitecustomize.py").write_text(
        "import sysconfig; sysconfig.get_platform = lambda: 'win-arm64'"
    )
    arm = f'shift; PYTHONPATH="{tmp_path}/arm" exec "{sys.executable}" "$@"'
    x64 = f'if [ "$2" = -c ]; then shift; exec "{sys.executable}" "$@"; else exit 7; fi'
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-arm64")
    program(tmp_path, "py", arm)
    assert dev.main() == 1
    assert "needs an x64 Python on Windows" in capsys.readouterr().err
    program(tmp_path, "py", f'if [ "$1" = -V:3.12 ]; then {x64}; else {arm}; fi')
    assert dev.main() == 7


def test_the_parts_of_the_entry_point_do_not_import_it():
    script = "import sys, tools.machine.commands; sys.exit('tools.dev' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT).returncode == 0


@on_linux
class TestSystemPackages:
    PRESENT = system.Need(lambda: True, "here", "here", "here")
    ABSENT = system.Need(lambda: False, "deb", "rpm", "arch")

    @pytest.fixture
    def machine(self, tmp_path, monkeypatch):
        def with_(manager, user, status=0):
            program(tmp_path, manager, f'echo "$@" >> "{tmp_path}/calls"; exit {status}')
            monkeypatch.setenv("PATH", str(tmp_path))
            monkeypatch.setattr(system, "VENV", ())
            monkeypatch.setattr(os, "geteuid", lambda: user)
            return tmp_path / "calls"

        return with_

    def test_root_installs_only_what_is_missing(self, machine):
        calls = machine("apt-get", user=0)
        system.provide([self.PRESENT])
        system.provide([self.PRESENT, self.ABSENT, self.ABSENT])
        assert calls.read_text() == "update -qq\ninstall -y -qq --no-install-recommends deb\n"

    @pytest.mark.parametrize(
        ("manager", "command"),
        [
            ("apt-get", "sudo apt-get update -qq && sudo apt-get install -y -qq --no-install-recommends deb"),
            ("dnf", "sudo dnf install -y rpm"),
            ("pacman", "sudo pacman -S --needed --noconfirm arch"),
        ],
    )
    def test_anyone_else_is_given_the_command(self, machine, manager, command):
        calls = machine(manager, user=1000)
        with pytest.raises(CannotError) as refusal:
            system.provide([self.PRESENT, self.ABSENT])
        assert str(refusal.value).endswith(f"\n  {command}")
        assert not calls.exists()

    def test_a_missing_venv_module_is_in_the_same_command(self, machine, monkeypatch):
        machine("dnf", user=1000)
        monkeypatch.setattr(system, "VENV", [self.ABSENT._replace(dnf="venv")])
        with pytest.raises(CannotError, match="dnf install -y rpm venv"):
            system.provide([self.ABSENT])

    def test_a_failed_install_stops_the_work(self, machine):
        machine("dnf", user=0, status=1)
        with pytest.raises(CannotError, match="dnf install"):
            system.provide([self.ABSENT])

    def test_a_wish_does_not(self, machine, capsys):
        machine("dnf", user=1000)
        system.provide([self.PRESENT], wishes=[self.ABSENT])
        assert "sudo dnf install -y rpm" in capsys.readouterr().err


def is_up(display):
    with socket.socket(socket.AF_UNIX) as client:
        return client.connect_ex(f"/tmp/.X11-unix/X{display[1:]}") == 0


@on_linux
def test_two_private_displays_are_up_at_once():
    with private_display("320x200") as first, private_display("320x200") as second:
        assert first["DISPLAY"] != second["DISPLAY"]
        assert is_up(first["DISPLAY"])
        assert is_up(second["DISPLAY"])


@on_linux
def test_a_display_that_does_not_start_is_explained(tmp_path, monkeypatch):
    program(tmp_path, "Xvfb", "echo no screens >&2; exit 1")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(CannotError, match="no screens"), private_display():
        pass


@on_linux
def test_a_terminated_command_ends_its_display_and_its_program(tmp_path):
    program(tmp_path, "Xvfb", f'echo $$ > "{tmp_path}/pid"; exec "{shutil.which("Xvfb")}" "$@"')
    program(tmp_path, "python", "echo $$; exec sleep 600")
    script = f"""
import sys
from tools.machine import commands
commands.Environment.provide = lambda *_: {str(tmp_path / "python")!r}
commands.system.provide = lambda *_: None
sys.exit(commands.main(["monkey"]))
"""
    env = {**os.environ, "PATH": f"{tmp_path}:{os.environ['PATH']}"}
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, env=env, stdout=subprocess.PIPE
    ) as command:
        started = [int(command.stdout.readline()), int((tmp_path / "pid").read_text())]
        command.terminate()
    assert command.returncode == 128 + signal.SIGTERM
    assert [pid for pid in started if Path(f"/proc/{pid}").exists()] == []


@pytest.mark.parametrize(
    "flags", [["--help"], ["--seed", "1", "-h"], ["--version"], ["trace", "1+2"], ["odds"]]
)
def test_these_need_no_display(flags):
    assert not play.opens_a_window(flags)


@pytest.mark.parametrize("flags", [[], ["--demo"], ["--rules", "odds"]])
def test_these_need_a_display(flags):
    assert play.opens_a_window(flags)


def test_the_players_flags_override_the_short_demos():
    flags, picture = play.as_demo(["--players", "5", "--picture=mine.png"])
    assert flags == [*play.SHORT_DEMO, "--picture", str(play.PICTURE), "--players", "5", "--picture=mine.png"]
    assert picture == Path("mine.png")


def test_a_demo_that_was_asked_for_only_gains_a_picture():
    assert play.as_demo(["--demo"]) == (["--picture", str(play.PICTURE), "--demo"], play.PICTURE)


def test_long_keeps_every_step_and_other_arguments_leave_pytest_alone():
    assert list(checks.steps_for(["--long"])) == [*checks.steps_for([]), "download"]
    assert checks.steps_for(["--long"])["pytest"][-1] == "--long"
    assert checks.steps_for(["--long", "-k", "goose"]) == {
        "pytest": ("-m", "pytest", "--long", "-k", "goose")
    }


def test_a_failed_step_fails_the_run_but_does_not_stop_it(capfd):
    steps = {"bad": ("-c", "exit(3)"), "good": ("-c", "print('reached')")}
    assert checks.run_all(Path(sys.executable), steps) == 3
    printed = capfd.readouterr()
    assert "reached" in printed.out
    assert [line.split()[:2] for line in printed.err.splitlines()[-2:]] == [["FAILED", "bad"], ["ok", "good"]]


def test_an_unknown_command_lists_the_known_ones(tmp_path):
    done = subprocess.run(
        [sys.executable, "-S", dev.__file__, "fly"], cwd=tmp_path, capture_output=True, text=True
    )
    assert done.returncode == 2
    assert all(f"\n  {name} " in done.stderr for name in commands.COMMANDS)
