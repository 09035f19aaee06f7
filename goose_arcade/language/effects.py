"""What a square can do, beyond jumping and keeping a goose.

The editor's row, the rules card's sentence and the colour of the tile all follow from an entry here.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from goose_arcade.engine.rules import Prize, Square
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
    wave = _("A wave carries everyone on the sand {count} back.", count=square.wave)
    snowball = _("Throw a snowball at a rival, whose next throw is with one die.")
    trade = _("Trade places with the furthest goose up to {count} ahead.", count=square.trade)
    return [
        Effect("back_by_throw", _("Back by the throw"), back, "at once", "bad"),
        Effect("pay", _("Coins to pay"), pay, "at once", "bad"),
        Effect("displace", _("Oust whoever is here"), oust, "afterwards"),
        Effect("throw_again", _("Throw again"), _("Throw again."), "afterwards", "good"),
        Effect("egg", _("An egg"), _("Take an egg."), "afterwards", "good"),
        Effect("wave", _("A wave, of squares"), wave, "afterwards", "good"),
        Effect("snowball", _("A snowball"), snowball, "afterwards", "good"),
        Effect("trade", _("Trade, within squares"), trade, "afterwards", "good"),
    ]


def in_force(square: Square) -> list[Effect]:
    return [effect for effect in effects(square) if getattr(square, effect.key)]


def told(square: Square, when: When) -> list[str]:
    return [effect.sentence for effect in in_force(square) if effect.when == when]


def twists() -> Mapping[Prize, str]:
    """Each in the one sentence that teaches it."""
    return {
        "egg": _("Find eggs in the nests."),
        "wave": _("Wake a whale, and a wave washes everyone off the sand."),
        "snowball": _("Reach a snowman, and throw a snowball at whoever you like."),
        "trade": _("Ride a carousel, and trade places with a goose ahead."),
    }
