import pytest

from goose_arcade.engine.players import printable
from goose_arcade.engine.rules import Rules
from goose_arcade.language.catalogue import use_language
from goose_arcade.language.descriptions import based_on, description

RELEASED = [
    "House rules, based on Family.",
    "Hausregeln nach „Familie“.",
    "Reglas de la casa, a partir de «En familia».",
    "Règles maison, d’après «\u00a0Famille\u00a0».",
    "Regole di casa, a partire da «Famiglia».",
    "Huisregels, op basis van ‘Familie’.",
]


def shown(text, language):
    use_language(language)
    return description(Rules(description=printable(text)))


@pytest.mark.parametrize("stored", RELEASED)
def test_a_ready_made_description_follows_the_language_whichever_it_was_saved_in(stored):
    assert (shown(stored, "en"), shown(stored, "de")) == tuple(RELEASED[:2])


def test_a_built_in_description_that_a_cure_saved_in_german_follows_too():
    assert shown("Für alle: Niemand sitzt lange fest.", "en") == "For everyone: nobody is stuck for long."


def test_a_familys_own_words_stay():
    assert shown("Zondag, na het {eten}", "de") == "Zondag, na het {eten}"
    assert shown(based_on(Rules(name="Oma {1}")), "de") == "Hausregeln nach „Oma {1}“."
