"""Catalogues, and the sentences that tell what the engine did."""

from goose_arcade.language.catalogue import _, ngettext, pgettext

__all__ = ["_", "ngettext", "pgettext"]
