"""What a square can do, beyond jumping and keeping a goose.

The editor's row, the rules card's sentence and the colour of the tile all follow from an entry here.
"""

from typing import Literal, NamedTuple

from goose_arcade.engine.rules import Square
from goose_arcade.language.catalogue import _, ngettext

When = Literal["at once", "afterwards"]  # before or after any wait


class Effect(NamedTuple):
    key: str  # of the field in `Square`
    label: str
    sentence: str
    when: When
    luck: Literal["good", "bad"] | None = None


def effects(square: Square) -> list[Effect]:
    """All that there are, in words that fit this square."""
    pay = ngettext("Pay {count} coin.", "Pay {count} coins.", square.pay)
    oust = _("Whoever is here goes where you came from.")
    back = _("Go back as many squares as you threw.")
    return [
        Effect("back_by_throw", _("Back by the throw"), back, "at once", "bad"),
        Effect("pay", _("Coins to pay"), pay, "at once", "bad"),
        Effect("displace", _("Oust whoever is here"), oust, "afterwards"),
        Effect("throw_again", _("Throw again"), _("Throw again."), "afterwards", "good"),
    ]


def in_force(square: Square) -> list[Effect]:
    return [effect for effect in effects(square) if getattr(square, effect.key)]


def told(square: Square, when: When) -> list[str]:
    return [effect.sentence for effect in in_force(square) if effect.when == when]
