# PyInstaller builds only from within a spec file. The recipe is a module, so that it is linted and typed.
from tools.package.recipe import build

build()
