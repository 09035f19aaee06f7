"""Real processes whose output or error stream is full, closed, or no longer read."""

import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")


def shell(folder, line, **streams):
    command = ["sh", "-c", f'"$0" -m goose_arcade {line} --data-dir "$1"', sys.executable, str(folder)]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    return subprocess.run(command, env=os.environ | {"PYTHONUNBUFFERED": ""}, text=True, **streams)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("trace 3+3 >/dev/full", "No space left on device"),
        ("odds --games 5 >/dev/full", "No space left on device"),
        ("--help >/dev/full", "No space left on device"),
        ("--version >/dev/full", "No space left on device"),
        ("trace 3+3 >&-", "Bad file descriptor"),
        ("odds --games 5 1</dev/null", "Bad file descriptor"),
    ],
)
def test_output_that_cannot_be_written_gives_one_line_and_status_1(tmp_path, line, cause):
    result = shell(tmp_path, line)
    assert (result.returncode, result.stderr) == (
        1,
        f"goose-arcade: The output cannot be written: {cause}.\n",
    )


@pytest.mark.parametrize("redirect", ["2>&-", "2>/dev/full"])
def test_a_useless_error_stream_changes_neither_the_output_nor_the_status(tmp_path, redirect):
    odds = shell(tmp_path, f"odds --games 5 --json {redirect}")
    assert (odds.returncode, json.loads(odds.stdout)["games"]) == (0, 5)
    mistake = shell(tmp_path, f"trace 7+7 {redirect}")
    assert (mistake.returncode, mistake.stdout) == (2, "")


def test_with_both_streams_full_the_status_still_tells(tmp_path):
    assert shell(tmp_path, "trace 3+3 >/dev/full 2>&1").returncode == 1


def test_a_reader_that_has_gone_ends_the_run_quietly(tmp_path):
    reading, writing = os.pipe()
    os.close(reading)
    result = shell(tmp_path, "trace 3+3", stdout=writing)
    os.close(writing)
    assert (result.returncode, result.stderr) == (1, "")
