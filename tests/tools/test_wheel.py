"""The wheel, installed where the checkout cannot be seen."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from goose_arcade.language.catalogue import languages
from goose_arcade.resources import RESOURCES, TRANSLATIONS
from tools.machine.shell import ROOT

SCRIPTS = "Scripts" if sys.platform == "win32" else "bin"


def output(*command, cwd):
    env = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output(command, cwd=cwd, env={**env, "PYTHONUTF8": "1"}, encoding="utf-8")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder with the environment's programs."""
    place = tmp_path_factory.mktemp("wheel")
    output(sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", place, cwd=ROOT)
    venv.create(place / "env", symlinks=os.name != "nt")
    install = ("install", "--no-deps", "--no-index", "--no-compile", *place.glob("*.whl"))
    output(sys.executable, "-m", "pip", "--python", place / "env", *install, cwd=place)
    # This lends it the libraries. The link to the checkout among them is a .pth file, which is not followed.
    (next(place.rglob("site-packages")) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return place / "env" / SCRIPTS


def files(folder, pattern):
    return {path.relative_to(folder) for path in folder.glob(pattern) if path.is_file()}


def test_it_has_every_module_resource_and_catalogue_inside(installed, tmp_path):
    ask = "from goose_arcade.resources import *; print(RESOURCES, TRANSLATIONS, sep='\\n')"
    resources, translations = map(Path, output(installed / "python", "-c", ask, cwd=tmp_path).splitlines())
    package = next(installed.parent.rglob("site-packages")) / "goose_arcade"
    assert resources.is_relative_to(package)
    assert files(package, "**/*.py") == files(ROOT / "goose_arcade", "**/*.py")
    assert files(resources, "**/*") == files(RESOURCES, "**/*")
    assert files(translations, "*") == files(TRANSLATIONS, "*.po")


@pytest.mark.parametrize("program", [["goose-arcade"], ["python", "-m", "goose_arcade"]])
def test_it_plays_from_any_folder(installed, tmp_path, program):
    trace = ("trace", "--data-dir", ".", "--from", "60,0", "1+2")
    assert "wins" in output(installed / program[0], *program[1:], *trace, cwd=tmp_path)


def test_it_speaks_every_language(installed, tmp_path):
    for code in languages():
        trace = ("-m", "goose_arcade", "trace", "--data-dir", tmp_path, "--language", code, "3+3")
        assert output(installed / "python", *trace, cwd=tmp_path) == output(sys.executable, *trace, cwd=ROOT)
