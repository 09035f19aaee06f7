"""A script that was written against a release's engine keeps working."""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

# By module and then by name: the parameters of what can be called, or null.
RELEASED = json.loads((Path(__file__).parent.parent / "fixtures" / "engine-1.json").read_text("utf-8"))


def find(owner, dotted):
    for name in dotted.split("."):
        fields = getattr(owner, "__dataclass_fields__", {})
        owner = fields[name] if name in fields else getattr(owner, name)
    return owner


@pytest.mark.parametrize("module", RELEASED)
def test_each_released_name_is_there_and_takes_its_released_arguments(module):
    for name, released in RELEASED[module].items():
        found = find(import_module(f"goose_arcade.engine.{module}"), name)
        if released is not None:
            signature = inspect.signature(found)
            for given in (released, [p for p in released if not p.endswith("=")]):
                by_place = [p.rstrip("=") for p in given if not p.startswith("*")]
                by_name = {p.strip("*="): None for p in given if p.startswith("*") and not p.startswith("**")}
                bound = signature.bind(*by_place, **by_name).arguments
                assert all(bound[p] == p for p in by_place), name
