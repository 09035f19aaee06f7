import pytest

from goose_arcade import cli
from goose_arcade.language import _, catalogue, ngettext, pgettext
from goose_arcade.language.catalogue import known, language, languages, use_language
from goose_arcade.language.formats import decimal, language_name

# Polish has three plural forms, and the game has no catalogue of its own for it.
POLISH = """
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\\n"
"Language: pl\\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\\n"

msgid "{name} hops to {square}."
msgstr "Na {square} skacze {name}."

msgid "{count} goose"
msgid_plural "{count} geese"
msgstr[0] "{count} gęś"
msgstr[1] "{count} gęsi"
msgstr[2] "aż {count} gęsi"

msgctxt "rules"
msgid "Well"
msgstr "Studnia"

#, fuzzy
msgid "Unsure"
msgstr "Może"

msgid "Left open"
msgstr ""
"""


@pytest.fixture(autouse=True)
def one_po_file(tmp_path, monkeypatch):
    (tmp_path / "pl.po").write_text(POLISH, encoding="utf-8")
    monkeypatch.setattr(catalogue, "TRANSLATIONS", tmp_path)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", "C")
    languages.cache_clear()
    yield
    languages.cache_clear()


def test_one_po_file_adds_a_language():
    use_language("pl")
    assert (languages(), language_name("pl"), decimal(1.5)) == (("en", "pl"), "Polski", "1,5")
    assert _("{name} hops to {square}.", name="{square}", square=3) == "Na 3 skacze {square}."


def test_plurals_follow_the_language():
    use_language("pl")
    assert [ngettext("{count} goose", "{count} geese", n) for n in (1, 2, 5)] == [
        "1 gęś",
        "2 gęsi",
        "aż 5 gęsi",
    ]


def test_a_context_keeps_meanings_apart_and_empty_text_stays_empty():
    use_language("pl")
    assert (pgettext("rules", "Well"), _("Well"), pgettext("rules", "")) == ("Studnia", "Well", "")


@pytest.mark.parametrize("text", ["Unsure", "Left open", "Not there"])
def test_what_is_not_translated_stays_english(text):
    use_language("pl")
    assert _(text) == text


@pytest.mark.parametrize(
    ("code", "found"), [("PL", "pl"), ("pl-PL.UTF-8", "pl"), ("en_GB", "en"), ("xx", None), ("", None)]
)
def test_a_code_may_be_written_in_any_usual_way(code, found):
    assert known(code) == found


@pytest.mark.parametrize(
    ("environment", "chosen", "spoken"),
    [
        ({}, None, "en"),
        ({"LANG": "pl_PL.UTF-8"}, None, "pl"),
        ({"LANG": "pl_PL.UTF-8"}, "xx", "pl"),
        ({"LANG": "pl_PL.UTF-8"}, "en", "en"),
        ({"LANG": "pl_PL", "LC_ALL": "ja_JP"}, None, "en"),
        ({"LANG": "en_US", "LANGUAGE": "ja:pl"}, None, "pl"),
    ],
)
def test_the_choice_comes_first_then_the_system_then_english(monkeypatch, environment, chosen, spoken):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    use_language(chosen)
    assert language() == spoken


@pytest.mark.parametrize(("flags", "words"), [([], "Na 3 skacze"), (["--language", "en"], "hops to 3")])
def test_trace_speaks_the_stored_language_unless_a_flag_says_otherwise(tmp_path, capsys, flags, words):
    (tmp_path / "settings.json").write_text('{"language": "pl"}')
    cli.main(["trace", "--data-dir", str(tmp_path), *flags, "1+2"])
    assert words in capsys.readouterr().out
