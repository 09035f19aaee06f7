"""The PyInstaller recipe. It runs in the Python that is frozen, which under Wine is the Windows one."""

import sys
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF

from goose_arcade import __version__
from goose_arcade.errors import TITLE
from goose_arcade.language.catalogue import languages
from tools.machine.shell import ROOT
from tools.package import contents, licences
from tools.package.contents import ICON, NAME


def build() -> None:
    found = Analysis(
        [str(ROOT / "goose_arcade" / "__main__.py")],
        pathex=[str(ROOT)],
        datas=[*contents.game_files(), contents.addresses(Path(CONF["workpath"]))],
        hiddenimports=[*contents.game_modules(), *contents.HIDDEN],
        hookspath=[str(Path(__file__).with_name("hooks"))],
        excludes=list(contents.UNUSED),
    )
    locales = contents.locales_for(languages())
    files = [entry for entry in (*found.binaries, *found.datas) if contents.is_wanted(entry[0], locales)]
    linux = sys.platform == "linux"
    program = EXE(
        PYZ(found.pure),
        found.scripts,
        # Windows would write redirected narration in a code page that lacks some of its letters.
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=NAME,
        console=linux,
        icon=None if linux else str(ICON),
        upx=False,
    )
    # A folder and no UPX: virus scanners distrust programs that unpack themselves.
    folder = COLLECT(program, files, name=NAME, strip=linux, upx=False)
    if sys.platform == "darwin":
        BUNDLE(folder, name=f"{TITLE}.app", icon=str(ICON), bundle_identifier=NAME, version=__version__)
    entries = (*found.pure, *found.scripts, *files)
    # A link has no source of its own, and neither has a namespace package.
    sources = [Path(source) for _, source, kind in entries if kind != "SYMLINK" and source not in (None, "-")]
    licences.write(sources, Path(CONF["distpath"], "licences"))
