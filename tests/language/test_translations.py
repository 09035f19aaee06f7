import ast
import re
import shutil

import pytest
from babel.messages.pofile import read_po, write_po

from goose_arcade import cli
from goose_arcade.language import _, catalogue, names, ngettext, pgettext
from goose_arcade.language.catalogue import languages, use_language
from goose_arcade.language.formats import language_name
from tools.translations import ROOT, check, extract, main

SHIPPED = sorted(path.stem for path in (ROOT / "translations").glob("*.po"))
HOPS, COINS = "{name} hops to {square}.", "Pay {count} coin."
GEESE, FAMILY, ORDINALS = map(", ".join, (names.goose_names(), names.family_names(), names.ordinals()))
LETTERS = names.special_letters()
ELEVEN = ", ".join("ABCDEFGHIJK")
CODE = f"""
# Translators: a small jump.
_({HOPS!r}, name=name, square=square)
ngettext({COINS!r}, "Pay {{count}} coins.", coins)
pgettext("rules", "Goose")
_("Goose")
_({GEESE!r}), _({FAMILY!r}), _({ORDINALS!r}), _({LETTERS!r})
"""
RULES = """
format = 1
name = "Wet"
description = "Mind the well."
[squares.31]
name = "Well"
wait = 1
"""
DUTCH = {HOPS: "Naar {square} hupt {name}.", COINS: ("Betaal een munt.", "Betaal {count} munten.")}


@pytest.fixture
def root(tmp_path):
    """A small project with a faultless Dutch catalogue."""
    (tmp_path / "goose_arcade").mkdir()
    (tmp_path / "goose_arcade/texts.py").write_text(CODE, encoding="utf-8")
    (tmp_path / "resources/rules").mkdir(parents=True)
    (tmp_path / "resources/rules/wet.toml").write_text(RULES)
    assert main(["--new", "nl"], tmp_path) == 0
    translate(tmp_path, {message.id: message.id for message in messages(tmp_path)} | DUTCH)
    assert check(tmp_path) == []
    return tmp_path


def messages(root, file="nl.po"):
    with (root / "translations" / file).open("rb") as source:
        return [message for message in read_po(source) if message.id]


def translate(root, texts, code="nl"):
    path = root / f"translations/{code}.po"
    with path.open("rb") as source:
        po = read_po(source)
    for message in po:
        message.string = texts.get(message.id[0] if message.pluralizable else message.id, message.string)
    with path.open("wb") as file:
        write_po(file, po)


def edit(path, old, new):
    text = path.read_text(encoding="utf-8")
    assert old in text
    path.write_text(text.replace(old, new), encoding="utf-8")


def files(root):
    return {path.name: path.read_bytes() for path in (root / "translations").iterdir()}


def test_the_template_has_the_texts_of_code_and_rules_with_comments_and_no_lines_or_dates(root):
    main([], root)
    found = {(message.context, message.id): message for message in messages(root, "messages.pot")}
    assert {text for context, text in found if context} == {"Goose", "Wet", "Mind the well.", "Well"}
    assert {(None, "Goose"), (None, (COINS, "Pay {count} coins."))} <= found.keys()
    assert found[None, HOPS].auto_comments == ["Translators: a small jump."]
    assert found[None, HOPS].locations == [("goose_arcade/texts.py", None)]
    assert not re.search(b"Date|@", files(root)["messages.pot"] + files(root)["nl.po"])


def test_updating_is_stable_and_keeps_translations_and_comments(root):
    edit(root / "translations/nl.po", "in Dutch.", "in Dutch.\n# A note.")
    main([], root)
    before = files(root)
    edit(root / "goose_arcade/texts.py", "# Translators", "\n\n# Translators")
    main([], root)
    assert files(root) == before
    assert b"# A note." in before["nl.po"]
    assert b"Naar {square} hupt {name}." in before["nl.po"]


def test_a_text_may_move_to_another_file(root):
    (root / "goose_arcade/texts.py").rename(root / "goose_arcade/other.py")
    assert main(["--check"], root) == 0


def test_a_reworded_text_fails_the_check_until_it_is_translated_again(root, capsys):
    edit(root / "goose_arcade/texts.py", "hops", "skips")
    before = files(root)
    assert (main(["--check"], root), files(root)) == (1, before)
    printed = capsys.readouterr().out
    for file in ("messages.pot", "nl.po"):
        assert f"{file}: “{{name}} skips to {{square}}.”: missing" in printed
        assert f"{file}: “{HOPS}”: obsolete" in printed
    main([], root)
    assert check(root) == ["nl.po: “{name} skips to {square}.”: fuzzy"]
    edit(root / "translations/nl.po", "#, fuzzy", "#,")
    assert check(root) == []


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        ("resources/rules/wet.toml", '"Well"', '"Pit"', "messages.pot: “Pit” (rules): missing"),
        ("goose_arcade/texts.py", "coins.", "gold coins.", f"nl.po: “{COINS}”: missing"),
        ("goose_arcade/texts.py", '\n_("Goose")', "", "nl.po: “Goose”: obsolete"),
        ("translations/nl.po", '"Wet"\n\n', '"Wet"\n\n#~ msgid "Old"\n#~ msgstr "O"\n\n', "“Old”: obsolete"),
        ("translations/nl.po", 'msgstr[1] "Betaal {count} munten."', "", f"“{COINS}”: needs 2 plural forms"),
        ("translations/nl.po", 'munten."', 'munten."\nmsgstr[2] "Veel"', f'"{COINS}": msg has more'),
        ("translations/nl.po", "nplurals=2", "nplurals=3", f"“{COINS}”: needs 3 plural forms"),
        ("translations/nl.po", "plural=(n != 1)", "plural=(n % 3)", "needs more plural forms than nplurals"),
        ("translations/nl.po", "plural=(n != 1)", "plural=(n > 2)", f"“{COINS}”: lacks the field {{count}}"),
        ("translations/nl.po", "plural=(n != 1)", "plural=(many)", "nl.po cannot be read"),
        ("translations/nl.po", 'msgstr "Wet"', 'msgtsr "Wet"', 'msgtsr "Wet"'),
    ],
)  # fmt: skip
def test_the_check_finds_a_stale_or_broken_file(root, file, old, new, fault):
    edit(root / file, old, new)
    assert fault in "\n".join(check(root))


@pytest.mark.parametrize(
    ("english", "text", "fault"),
    [
        (HOPS, "", "empty"),
        (HOPS, " ", "empty"),
        (HOPS, "{name} hupt.", "lacks the field {square}"),
        (HOPS, "{name} hupt naar {square} {vakje}.", "has the unknown field {vakje}"),
        (HOPS, "{name} {name:d} hupt naar {square}.", "has the unknown field {name:d}"),
        (HOPS, "{name} hupt naar {square.", "has a stray { or }"),
        (COINS, ("Betaal {count} munt.", "Betaal munten."), "lacks the field {count}"),
        (GEESE, ELEVEN, "needs 12 items with commas between them"),
        (GEESE, f"{ELEVEN}, ", "needs 12 items with commas between them"),
        (GEESE, f"{ELEVEN}, a", "“a” is used twice"),
        (GEESE, f"{ELEVEN}, Zeventien letters", "“Zeventien letters” is longer than 16 characters"),
        (FAMILY, "A, B, C, D, E", "needs 6 items with commas between them"),
        (FAMILY, "A, B, C, D, E, Betovergrootmoeder", "“Betovergrootmoeder” is longer than 16 characters"),
        (FAMILY, f"A, B, C, D, E, {names.goose_names()[0]}", f"“{names.goose_names()[0]}” is used twice"),
        (ORDINALS, ELEVEN, "needs 12 items with commas between them"),
        (LETTERS, "àáâãäåèéêëìíîï", "has more than 13 letters"),
        (LETTERS, "éé", "needs each letter once, in lower case, and none from a to z"),
        (LETTERS, "É", "needs each letter once, in lower case, and none from a to z"),
    ],
)
def test_the_check_names_a_bad_translation(root, english, text, fault):
    translate(root, {english: text})
    assert check(root) == [f"nl.po: “{english}”: {fault}"]


def test_a_catalogue_must_be_named_after_a_language(root):
    shutil.copy(root / "translations/nl.po", root / "translations/dutch-copy.po")
    assert check(root) == ["“dutch-copy” is not a language code. Use one such as pl or pt_BR."]


@pytest.mark.parametrize("code", ["nl", "NL", "en", "xx", "../pl", ""])
def test_a_new_language_never_overwrites_and_needs_a_real_code(root, code):
    before = files(root)
    assert (main(["--new", code], root), files(root)) == (1, before)


def test_one_new_po_file_adds_a_language_with_no_code(root, monkeypatch, capsys):
    assert main(["--new", "pt-br"], root) == 0
    assert f"pt_BR.po: “{HOPS}”: empty" in check(root)
    translate(root, {HOPS: "{name} pula para a casa {square}."}, "pt_BR")
    with monkeypatch.context() as patch:
        patch.setattr(catalogue, "TRANSLATIONS", root / "translations")
        languages.cache_clear()
        try:
            offered = [language_name(code) for code in languages()]
            cli.main(["trace", "--data-dir", str(root), "--language", "pt-BR", "1+2"])
        finally:
            languages.cache_clear()
            catalogue._catalogue.cache_clear()
    assert offered == ["English", "Nederlands", "Português (Brasil)"]
    assert "pula para a casa 3." in capsys.readouterr().out


def test_the_shipped_catalogues_are_complete():
    assert {"de", "es", "fr", "it", "nl"} <= set(SHIPPED)
    assert check(ROOT) == []


def test_no_text_in_the_code_escapes_extraction():
    """Babel passes over a call inside an f-string, and one whose text is not a plain string."""
    extracted = {message.id[0] if message.pluralizable else message.id for message in extract(ROOT)}
    escaped = [
        f"{path.name}:{node.lineno}"
        for path in (ROOT / "goose_arcade").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("_", "ngettext")
        and getattr(node.args[0], "value", None) not in extracted
    ]
    assert escaped == []


@pytest.mark.parametrize("code", SHIPPED)
def test_every_message_renders_as_its_catalogue_has_it(code):
    use_language(code)
    for message in messages(ROOT, f"{code}.po"):
        fields = {name: f"<{name}>" for name in re.findall(r"{(\w+)}", str(message.id))}
        if message.context:
            assert pgettext(message.context, message.id) == message.string
        elif message.pluralizable:
            del fields["count"]
            for count in range(25):
                forms = [form.format(count=count, **fields) for form in message.string]
                assert ngettext(*message.id, count, **fields) in forms
            assert ngettext(*message.id, 1, **fields) == message.string[0].format(count=1, **fields)
        else:
            assert _(message.id, **fields) == message.string.format(**fields)
    assert len({player.name for player in names.default_players(12)}) == 12


def test_french_punctuation_never_starts_a_line():
    assert [m.string for m in messages(ROOT, "fr.po") if re.search(" [!?:;»]|« ", str(m.string))] == []
