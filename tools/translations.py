"""Bring translations/ up to date with the texts in the code and the built-in rule sets."""

import argparse
import gettext
import io
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import redirect_stderr
from pathlib import Path
from string import Formatter, ascii_lowercase

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import PoFileError, read_po, write_po

from goose_arcade.engine.players import LONGEST_NAME, name_key
from goose_arcade.language import names
from goose_arcade.language.catalogue import ENGLISH, use_language
from goose_arcade.storage.rule_files import read_rules

ROOT = Path(__file__).resolve().parent.parent
TEMPLATE = "messages.pot"
HEADERS = ("Language", "Plural-Forms", "MIME-Version", "Content-Type")
MOST_LETTERS = 13
# Enough counts to meet every plural form of every language.
COUNTS = range(200)

Key = tuple[str | None, str | tuple[str, ...]]


class FaultError(Exception):
    """A file that cannot be worked with at all."""


class StableCatalog(Catalog):
    """A catalogue whose header has no dates or placeholder addresses, so that only real changes show."""

    def __init__(self, comment: str, locale: Locale | None = None) -> None:
        super().__init__(locale, header_comment=comment, fuzzy=False)

    @property
    def mime_headers(self) -> list[tuple[str, str]]:
        kept = [(name, value) for name, value in self._get_mime_headers() if name in HEADERS]
        # Babel leaves it to the last header to end its own line.
        return [("Project-Id-Version", "Goose Arcade"), *kept, ("Content-Transfer-Encoding", "8bit\n")]

    @mime_headers.setter
    def mime_headers(self, value: Iterable[tuple[str, str]]) -> None:
        self._set_mime_headers(value)


def extract(root: Path) -> Catalog:
    template = StableCatalog("# The texts of Goose Arcade. Written by `python tools/dev.py translations`.")
    keywords = {"_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
    for path in sorted((root / "goose_arcade").rglob("*.py"), key=Path.as_posix):
        # Babel takes an f-string in a field's value for a message, and warns of it.
        with redirect_stderr(io.StringIO()):
            found = extract_from_file("python", path, keywords, ["Translators:"])
        place = [(path.relative_to(root).as_posix(), 0)]
        for _line, text, comments, context in found:
            template.add(text, locations=place, auto_comments=comments, context=context)
    for path in sorted((root / "resources" / "rules").glob("*.toml")):
        rules, place = read_rules(path), [(path.relative_to(root).as_posix(), 0)]
        for text in filter(None, (rules.name, rules.description, *(s.name for s in rules.squares.values()))):
            template.add(text, locations=place, context="rules")
    return template


def update(root: Path, new: str | None = None) -> None:
    folder, template = root / "translations", extract(root)
    # Everything is read before anything is written, so that one broken file leaves the rest alone.
    catalogues = {path: _read(path) for path in sorted(folder.glob("*.po"))}
    if new is not None:
        locale = _locale(new.replace("-", "_"))
        path = folder / f"{locale}.po"
        if path.exists() or str(locale) == ENGLISH:
            raise FaultError(f"The game has {locale.english_name} already.")
        catalogues[path] = StableCatalog(f"# Goose Arcade in {locale.english_name}.", locale)
    merged = {path: _merged(old, template, _locale(path.stem)) for path, old in catalogues.items()}
    folder.mkdir(exist_ok=True)
    for path, catalogue in {folder / TEMPLATE: template, **merged}.items():
        with path.open("wb") as file:
            write_po(file, catalogue, width=110, ignore_obsolete=True, include_lineno=False)


def _merged(old: Catalog, template: Catalog, locale: Locale) -> Catalog:
    catalogue = StableCatalog(old.header_comment, locale)
    catalogue.mime_headers = [("Plural-Forms", old.plural_forms)]
    for message in filter(lambda message: message.id, old):
        catalogue[message.id] = message
    catalogue.update(template)
    return catalogue


def check(root: Path) -> list[str]:
    folder, wanted = root / "translations", _messages(extract(root))
    faults = []
    for path in (folder / TEMPLATE, *sorted(folder.glob("*.po"))):
        try:
            catalogue = _read(path)
            found = list(_differences(wanted, catalogue))
            if path.name != TEMPLATE:
                _locale(path.stem)
                found += _translation_faults(wanted, catalogue)
        except FaultError as error:
            faults.append(str(error))
        else:
            faults += (f"{path.name}: {_title(key)}: {fault}" for key, fault in found)
    return faults


def _differences(wanted: Mapping[Key, Message], catalogue: Catalog) -> Iterator[tuple[Key, str]]:
    have = _messages(catalogue)
    yield from ((key, "missing") for key in wanted if key not in have)
    yield from ((key, "obsolete") for key in have if key not in wanted)
    yield from ((_key(message), "obsolete") for message in catalogue.obsolete.values())


def _translation_faults(wanted: Mapping[Key, Message], catalogue: Catalog) -> Iterator[tuple[Key, str]]:
    form_of = gettext.c2py(catalogue.plural_expr)
    singulars = {form_of(1)} - {form_of(count) for count in COUNTS if count > 1}
    for key, message in _messages(catalogue).items():
        if key not in wanted:
            continue
        forms = _forms(message.string)
        if not any(map(str.strip, forms)):
            yield key, "empty"
        elif message.fuzzy:
            yield key, "fuzzy"
        elif not all(map(str.strip, forms)):
            yield key, f"needs {catalogue.num_plurals} plural forms"
        else:
            english = _forms(message.id)[-1]
            for number, form in enumerate(forms):
                may_skip = {"{count}"} if message.pluralizable and number in singulars else set()
                yield from ((key, fault) for fault in _field_faults(english, form, may_skip))
    yield from _list_faults(catalogue)


def _field_faults(english: str, text: str, may_skip: set[str]) -> Iterator[str]:
    wanted = _fields(english)
    try:
        have = _fields(text)
    except ValueError:
        yield "has a stray { or }"
        return
    yield from (f"lacks the field {field}" for field in sorted(wanted - have - may_skip))
    yield from (f"has the unknown field {field}" for field in sorted(have - wanted))


def _fields(text: str) -> set[str]:
    return {
        "{" + name + (f"!{conversion}" if conversion else "") + (f":{spec}" if spec else "") + "}"
        for _literal, name, spec, conversion in Formatter().parse(text)
        if name is not None
    }


def _list_faults(catalogue: Catalog) -> Iterator[tuple[Key, str]]:
    # In English these lists give back their own message.
    use_language(ENGLISH)
    texts = {key: _forms(message.string)[0] for key, message in _messages(catalogue).items()}
    # Goose names and family names are offered side by side, so they must differ from each other too.
    seen: set[str] = set()
    for english in (names.goose_names(), names.family_names(), names.ordinals()):
        key = None, ", ".join(english)
        if not texts.get(key):
            continue
        items = [item.strip() for item in texts[key].split(",")]
        if len(items) != len(english) or not all(items):
            yield key, f"needs {len(english)} items with commas between them"
        for item in items:
            if len(item) > LONGEST_NAME:
                yield key, f"“{item}” is longer than {LONGEST_NAME} characters"
            if name_key(item) in seen:
                yield key, f"“{item}” is used twice"
            seen.add(name_key(item))
    key = None, names.special_letters()
    letters = texts.get(key, "")
    if len(letters) > MOST_LETTERS:
        yield key, f"has more than {MOST_LETTERS} letters"
    if len(set(letters) - set(ascii_lowercase)) < len(letters) or letters != letters.lower():
        yield key, "needs each letter once, in lower case, and none from a to z"


def _read(path: Path) -> Catalog:
    """Read as the game does, but strictly."""
    try:
        source = path.read_bytes()
        catalogue = read_po(io.BytesIO(source), abort_invalid=True)
        form_of = gettext.c2py(catalogue.plural_expr)
    except PoFileError as error:
        line = b"".join(source.splitlines()[error.lineno : error.lineno + 1]).decode(errors="replace")
        reason = str(error).removesuffix(f" on {error.lineno}")
        raise FaultError(f"{path.name}: line {error.lineno + 1}: {line}: {reason}") from None
    except (OSError, ValueError, LookupError) as error:
        raise FaultError(f"{path.name} cannot be read: {error}") from None
    if max(map(form_of, COUNTS)) >= catalogue.num_plurals:
        raise FaultError(f"{path.name}: the formula in Plural-Forms needs more plural forms than nplurals")
    return catalogue


def _locale(code: str) -> Locale:
    """The game asks Babel for a language's name, lists and dates, by the name of its file."""
    try:
        return Locale.parse(code)
    except (ValueError, UnknownLocaleError):
        raise FaultError(f"“{code}” is not a language code. Use one such as pl or pt_BR.") from None


def _messages(catalogue: Catalog) -> dict[Key, Message]:
    return {_key(message): message for message in catalogue if message.id}


def _key(message: Message) -> Key:
    return message.context, message.id if isinstance(message.id, str) else tuple(message.id)


def _forms(text: str | Sequence[str] | None) -> Sequence[str]:
    return [text or ""] if text is None or isinstance(text, str) else text


def _title(key: Key) -> str:
    context, text = key
    return f"“{_forms(text)[0]}”" + (f" ({context})" if context else "")


def main(arguments: Sequence[str] | None = None, root: Path = ROOT) -> int:
    parser = argparse.ArgumentParser(prog="python tools/dev.py translations", description=__doc__)
    action = parser.add_mutually_exclusive_group()
    action.add_argument("--new", metavar="CODE", help="also start a language, such as pl or pt_BR")
    action.add_argument("--check", action="store_true", help="change nothing, and fail on every fault")
    flags = parser.parse_args(arguments)
    if flags.check:
        faults = check(root)
        cure = "Run `python tools/dev.py translations`, then mend what is left. See docs/translating.md."
        print("\n".join([*faults, cure]) if faults else "The translations are complete.")
        return 1 if faults else 0
    try:
        update(root, flags.new)
    except FaultError as error:
        print(error, file=sys.stderr)
        return 1
    left = len(check(root))
    print(f"Updated. Faults left to mend, which --check lists: {left}" if left else "Updated, and complete.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
