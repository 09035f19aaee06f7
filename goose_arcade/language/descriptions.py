"""What is said of a rule set. A ready-made description is stored in English and shown in any language."""

import tomllib
from collections.abc import Mapping
from functools import cache
from typing import Any

from goose_arcade.engine.players import printable
from goose_arcade.engine.rules import Rules
from goose_arcade.language.catalogue import _
from goose_arcade.language.names import rule_text
from goose_arcade.resources import RESOURCES

_BASED_ON = "House rules, based on {name}."


def based_on(rules: Rules) -> str:
    """The description to store in house rules that were made from these."""
    return _BASED_ON.format(name=rules.name)


def description(rules: Rules) -> str:
    """The description to show. A family's own words stay as they are."""
    english = _in_english(rules.description)
    if name := _name_in(english, _BASED_ON):
        return _("House rules, based on {name}.", name=rule_text(name))
    return rule_text(english)


def box_differences() -> Mapping[str, tuple[str, str]]:
    """By a built-in set's key: where printed boxes often differ from it, in a few words and in full."""
    return {
        "dutch": (
            _("Many boxes: maze to 37 or 39"),
            _("Most Dutch boxes send the maze to 37 or 39. What does your lid say?"),
        ),
        "spanish": (
            _("Many boxes: one die, Death to 1"),
            _("Most Spanish boxes use one die, and send Death to 1. What does your lid say?"),
        ),
    }


def usual_differences() -> tuple[str, str]:
    """The same for every other set."""
    return _("Is your box different?"), _("Boxes often differ in these three. What does your lid say?")


@cache
def _in_english(text: str) -> str:
    for words in _earlier_words().values():
        english = {printable(theirs): str(ours) for theirs, ours in words["english"].items()}
        if name := _name_in(text, printable(words["based_on"])):
            return _BASED_ON.format(name=english.get(name, name))
        if text in english:
            return english[text]
    return text


def _name_in(text: str, template: str) -> str:
    before, after = template.split("{name}")
    return text[len(before) : -len(after)] if text.startswith(before) and text.endswith(after) else ""


@cache
def _earlier_words() -> dict[str, Any]:
    return tomllib.loads((RESOURCES / "earlier-descriptions.toml").read_text("utf-8"))
