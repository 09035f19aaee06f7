"""Put the resources and catalogues inside the wheel. An editable install reads them from the checkout."""

from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class BundleHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":
            root = Path(self.root)
            for path in (root / "resources", *root.glob("translations/*.po")):
                inside = path.relative_to(root).as_posix()
                build_data["force_include"][str(path)] = f"goose_arcade/bundled/{inside}"
