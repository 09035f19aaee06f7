"""From PyInstaller's output to the one file that a player gets, and back."""

import shutil
import tarfile
import zipfile
from pathlib import Path

from PIL import Image

from goose_arcade.errors import TITLE
from tools.machine.shell import CannotError
from tools.package.contents import ICON, NAME
from tools.package.licences import EXTRAS

MEGABYTE = 1_000_000
LARGEST = 48 * MEGABYTE
ICON_SIZE = 256, 256
PROGRAMS = {"linux": NAME, "windows": f"{NAME}.exe", "macos": f"{TITLE}.app/Contents/MacOS/{NAME}"}


def assemble(frozen: Path, system: str) -> Path:
    """The folder that the player unpacks."""
    folder = frozen / NAME
    if system == "macos":
        # The app holds a copy of all that is in the folder.
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(frozen / f"{TITLE}.app", folder)
    shutil.move(frozen / "licences", folder)
    if system == "linux":
        for name in (f"{NAME}.desktop", "add-to-menu.sh"):
            shutil.copyfile(EXTRAS / name, folder / name).chmod(0o755)
        with Image.open(ICON) as icon:
            icon.resize(ICON_SIZE, Image.Resampling.LANCZOS).save(folder / f"{NAME}.png")
    return folder


def pack(folder: Path, archive: Path, largest: int = LARGEST) -> None:
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for path in sorted(folder.rglob("*")):
                zipped.write(path, path.relative_to(folder.parent))
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
            tar.add(folder, folder.name, filter=_ownerless)
    if (size := archive.stat().st_size) > largest:
        raise CannotError(f"{archive} has {size:,} bytes, and may have {largest:,}.")


def unpack(archive: Path, place: Path) -> Path:
    if archive.suffix == ".zip":
        shutil.unpack_archive(archive, place)
    else:
        with tarfile.open(archive) as tar:
            # It is ours. Python before 3.11.4 has no `filter` argument, and 3.12 warns without a filter.
            tar.extraction_filter = lambda member, _: member
            tar.extractall(place)
    return place / NAME


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
