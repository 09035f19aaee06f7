"""The licences of what is bundled, found by asking who installed each file."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import NamedTuple

from goose_arcade.resources import RESOURCES
from tools.machine.shell import ROOT, CannotError, say

EXTRAS = Path(__file__).with_name("extras")
_OWN = tuple(ROOT / name for name in ("goose_arcade", "resources", "translations", "build"))
_LICENCE_FILE = re.compile(r"(LICEN[CS]E|COPYING|NOTICE).*", re.IGNORECASE)


class Part(NamedTuple):
    name: str
    version: str
    texts: tuple[bytes, ...]


def write(sources: Iterable[Path], folder: Path) -> None:
    """One file for each part that these files come from, and an index."""
    left = {path.resolve() for path in sources}
    parts = []
    for owners in (_distributions, _conda_packages, _python, _debian_packages):
        for part, files in owners(left):
            if not part.texts:
                raise CannotError(f"{part.name} is bundled, but came with no licence text.")
            parts.append(part)
            left -= files
    folder.mkdir(parents=True)
    for part in parts:
        (folder / f"{part.name}.txt").write_bytes(b"\n\n".join(part.texts))
    notices = [*sorted((RESOURCES / "fonts").glob("*.txt")), EXTRAS / "embedded.txt"]
    for notice in notices:
        shutil.copy(notice, folder)
    lines = [
        "Goose Arcade comes with the work of others. Each part's licence is in the file of its name.\n",
        *sorted((f"{part.name} {part.version}" for part in parts), key=str.lower),
        f"\nThe fonts, and what is built into those parts: {', '.join(path.name for path in notices)}",
    ]
    if unknown := sorted(path.name for path in left if not any(map(path.is_relative_to, _OWN))):
        lines.append(f"\nFrom the system that built this, with no licence text found: {', '.join(unknown)}")
        say(lines[-1])
    (folder / "INDEX.txt").write_text("\n".join(lines) + "\n", "utf-8")


def _distributions(wanted: set[Path]) -> Iterator[tuple[Part, set[Path]]]:
    for found in distributions():
        base = Path(str(found.locate_file(""))).resolve()
        files = {base / file for file in found.files or ()}
        if files & wanted:
            texts = [path.read_bytes() for path in sorted(files) if _LICENCE_FILE.fullmatch(path.name)]
            # Arcade has its text in its metadata. The files that it does have are its fonts' licences.
            stated = found.metadata.get_all("License", [""])[0]
            if "\n" in stated.strip():
                texts = [stated.encode()]
            yield Part(found.name, found.version, tuple(texts)), files


def _conda_packages(wanted: set[Path]) -> Iterator[tuple[Part, set[Path]]]:
    base = Path(sys.base_prefix).resolve()
    for record in sorted(base.glob("conda-meta/*.json")):
        package = json.loads(record.read_bytes())
        files = {base / name for name in package["files"]}
        if files & wanted:
            paths = sorted(Path(package["extracted_package_dir"], "info", "licenses").glob("*"))
            plain = [
                path for path in paths if path.is_file() and path.suffix.lower() not in (".rtf", ".docx")
            ]
            yield Part(package["name"], package["version"], tuple(map(Path.read_bytes, plain))), files


def _python(wanted: set[Path]) -> Iterator[tuple[Part, set[Path]]]:
    base, library = Path(sys.base_prefix).resolve(), Path(sysconfig.get_path("stdlib")).resolve()
    # A Python of its own folder answers for the libraries in there; the system's Python does not.
    home = library if base == Path("/usr") else base
    if files := {path for path in wanted if path.is_relative_to(home)}:
        texts = [path.read_bytes() for folder in (base, library) for path in folder.glob("LICENSE*.txt")]
        yield Part("python", sys.version.split()[0], tuple(texts)), files


def _debian_packages(wanted: set[Path]) -> Iterator[tuple[Part, set[Path]]]:
    if not shutil.which("dpkg-query"):
        return
    owned: dict[str, set[Path]] = {}
    for path in (path for path in wanted if path.is_relative_to("/usr")):
        # dpkg may know a file of /usr/lib as one of /lib.
        if owner := _dpkg("--search", str(path), str(path).removeprefix("/usr")).partition(": ")[0]:
            owned.setdefault(owner, set()).add(path)
    for owner, files in owned.items():
        name = owner.partition(":")[0]
        # Slim container images strip the documentation.
        if (notice := Path("/usr/share/doc", name, "copyright")).exists():
            cited = re.findall(r"/usr/share/common-licenses/[\w.+-]*\w", notice.read_text("utf-8"))
            paths = [notice, *(path for path in map(Path, sorted({*cited})) if path.exists())]
            version = _dpkg("--show", "--showformat=${Version}", owner)
            yield Part(name, version, tuple(map(Path.read_bytes, paths))), files


def _dpkg(*arguments: str) -> str:
    return subprocess.run(["dpkg-query", *arguments], capture_output=True, text=True, check=False).stdout
