from typing import NamedTuple

import pytest

from goose_arcade import cli


class Run(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def run(capsys, tmp_path):
    """Runs a command line in English, with the data folder in `tmp_path`."""

    def run(line):
        command, *flags = line.split() if isinstance(line, str) else line
        status = cli.main([command, "--language", "en", "--data-dir", str(tmp_path), *flags])
        return Run(status, *capsys.readouterr())

    return run
