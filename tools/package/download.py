"""The steps that every download takes. It reaches `dist/` only once it has passed its trial."""

import shutil
import sys
import tempfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from goose_arcade import __version__
from tools.machine.shell import ROOT, CannotError, say
from tools.package import archive
from tools.package.contents import NAME

SPEC = f"tools/package/{NAME}.spec"
DIST = ROOT / "dist"


class Download:
    def __init__(self, system: str, machine: str) -> None:
        self._system = system
        self._work = ROOT / "build" / system
        kind = "zip" if system == "windows" else "tar.gz"
        self._archive = self._work / f"{NAME}-{__version__}-{system}-{machine}.{kind}"

    def build(self, python: Callable[[Sequence[str], Mapping[str, str]], int]) -> None:
        """`python` runs the Python that is to be frozen, with these arguments and further variables."""
        shutil.rmtree(self._work, ignore_errors=True)
        (DIST / self._archive.name).unlink(missing_ok=True)
        say(f"Building {self._archive.name}")
        # Relative paths mean the same under Wine.
        work = self._work.relative_to(ROOT).as_posix()
        places = ("--workpath", f"{work}/work", "--distpath", f"{work}/frozen")
        # PyInstaller imports the libraries, and pyglet would go looking for loudspeakers.
        variables = {"PYINSTALLER_CONFIG_DIR": f"{work}/cache", "PYGLET_AUDIO": "silent"}
        if python(("-m", "PyInstaller", "--log-level", "WARN", *places, SPEC), variables):
            raise CannotError("PyInstaller failed, as it says above.")
        archive.pack(archive.assemble(self._work / "frozen", self._system), self._archive)

    @contextmanager
    def unpacked(self) -> Iterator[tuple[Path, Path]]:
        """The program, and an empty folder to run it in."""
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
            # Players' folders have spaces and accents too.
            folder = archive.unpack(self._archive, Path(temporary, "Zoë's games"))
            (place := Path(temporary, "elsewhere")).mkdir()
            yield folder / archive.PROGRAMS[self._system], place

    def keep(self, picture: Path) -> None:
        say(f"A picture of its demo: {shutil.copy(picture, self._work)}")

    def release(self) -> None:
        DIST.mkdir(exist_ok=True)
        released = self._archive.replace(DIST / self._archive.name)
        print(f"{released}: {released.stat().st_size / archive.MEGABYTE:.1f} MB")


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except CannotError as error:
        sys.exit(str(error))
