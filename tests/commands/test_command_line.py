"""What `trace` and `odds` have in common."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trace 7+1", "7+1 is not a throw"),
        ("trace 9", "9 is not a throw"),
        ("trace 1+2+3", "1+2+3 is not a throw"),
        ("trace --players 13", "from 2 to 12"),
        ("trace --from 63,0", "from 0 to 62"),
        ("trace --from 1,,2", "from 0 to 62"),
        ("trace --from 5", "one square for each of the 2 players"),
        ("trace --players 3 --from 1,2", "one square for each of the 3 players"),
        ("trace --rules simple --from 62,62 1+1", "The game is over"),
        ("trace --rules nonsense 1+1", "one of: family, gentle"),
        ("trace --language xx", "There is no language “xx”"),
        ("trace --js", "goose-arcade trace --help"),
        ("--windowed --buttons q,4", "“4” cannot be a button"),
        ("--windowed --buttons q,,e", "cannot be a button"),
        ("--windowed --players 3 --buttons q,Space", "one key for each of the 3 players"),
        ("odds --cup 4", "--cup"),
        ("odds --games 0", "--games"),
        ("odds --players one", "from 2 to 12"),
        ("odds --seed 1.5", "--seed"),
        ("odds --rules", "goose-arcade odds --help"),
    ],
)
def test_a_mistake_gives_one_line_with_its_cause_and_status_2(run, line, cause):
    status, out, err = run(line)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("command", ["trace", "odds"])
def test_a_bad_rule_file_is_named_with_its_key(run, tmp_path, command):
    (tmp_path / "bad.toml").write_text("ante = 99")
    status, _, err = run([command, "--rules", str(tmp_path / "bad.toml")])
    assert (status, err) == (2, "goose-arcade: bad.toml: ante is “99”. Use a whole number from 0 to 9.\n")


@pytest.mark.parametrize("line", ["trace 1+1", "odds --games 5"])
def test_no_stored_file_is_touched_not_even_a_damaged_one(run, tmp_path, line):
    (tmp_path / "settings.json").write_text("{")
    assert run(line).status == 0
    assert [path.name for path in tmp_path.iterdir()] == ["settings.json"]


def process(folder, line, *python_flags):
    command = [sys.executable, *python_flags, "-m", "goose_arcade", *line.split(), "--data-dir", str(folder)]
    environment = os.environ | {"LANGUAGE": "en", "PYTHONIOENCODING": "ascii"}
    return subprocess.run(command, env=environment, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "told"), [("trace 3+6", "straight to 26"), ("odds --games 5", "95% margin")]
)
def test_a_real_process_on_an_ascii_console_never_imports_arcade_or_pyglet(tmp_path, line, told):
    result = process(tmp_path, line, "-X", "importtime")
    imported = {row.split("|")[-1].strip() for row in result.stderr.splitlines()}
    assert (result.returncode, told in result.stdout) == (0, True)
    assert "goose_arcade.engine.referee" in imported
    assert not imported & {"arcade", "pyglet"}


def test_a_real_process_exits_with_status_2(tmp_path):
    result = process(tmp_path, "trace 0+0")
    assert (result.returncode, len(result.stderr.splitlines())) == (2, 1)
