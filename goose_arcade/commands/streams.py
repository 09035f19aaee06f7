"""Standard output and standard error that may be closed, full, or no longer read."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO


class OutputError(BaseException):
    """Standard output cannot be written. This ends the run, so no `except Exception` may catch it."""

    def __init__(self, reason: OSError) -> None:
        self.reason = reason


class _Guarded(io.TextIOBase):
    """Passes each write on at once. A failure raises `OutputError` if the stream is `vital`."""

    def __init__(self, stream: TextIO, *, vital: bool) -> None:
        self._stream, self._vital = stream, vital
        if isinstance(stream, io.TextIOWrapper):
            # An old console must not choke on an accent in a name.
            stream.reconfigure(errors="replace")

    def write(self, text: str) -> int:
        try:
            self._stream.write(text)
            self._stream.flush()
        except OSError as error:
            # What is left in the buffer must have somewhere to go, or Python complains at exit.
            with suppress(OSError), open(os.devnull, "w") as nowhere:  # noqa: PTH123
                os.dup2(nowhere.fileno(), self.fileno())
            if self._vital:
                raise OutputError(error) from error
        return len(text)

    def isatty(self) -> bool:
        return self._stream.isatty()

    def fileno(self) -> int:
        return self._stream.fileno()


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Inside, a failed write to standard output raises `OutputError`, and one to standard error is dropped.

    A closed stream, such as a program has when started with a click on Windows, takes anything.
    """
    with ExitStack() as stack:
        out, errors = (
            stream or stack.enter_context(open(os.devnull, "w"))  # noqa: PTH123
            for stream in (sys.stdout, sys.stderr)
        )
        with redirect_stdout(_Guarded(out, vital=True)), redirect_stderr(_Guarded(errors, vital=False)):
            yield
