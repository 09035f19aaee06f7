"""Changing the values in a TOML text while its comments, its order and its spelling of keys stay."""

import tomllib
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import tomlkit
from tomlkit.items import Array, Item

Keys = tuple[str, ...]
Data = Mapping[str, object]


@dataclass
class _Statement:
    """A header, a key with its value, a comment or a blank line."""

    text: str
    table: Keys  # as written, like `keys`
    keys: Keys = ()  # from the top of the file; none for a comment or a blank line

    @property
    def is_header(self) -> bool:
        return bool(self.keys) and self.keys == self.table


def revised(text: str, old: Data, new: Data, proper: Callable[[str], str]) -> str:
    """The text, which means `old`, changed to mean `new`. `proper` gives a written key as those spell it.

    Each statement is edited alone. In a whole document, tomlkit counts the comments above a header as part
    of the table before it, and would delete them with that table.
    """
    statements, settled = [], set()
    for statement in _statements(text):
        keys = tuple(map(proper, statement.keys))
        was, wanted = _at(old, keys), _at(new, keys)
        if keys and wanted is None and (was is not None or _at(new, keys[:-1]) is None):
            if "#" in statement.text:  # The remark would make no sense without its line.
                remark = "".join(f"# {line}\n" for line in statement.text.rstrip("\n").split("\n"))
                statements.append(_Statement(remark, statement.table))
            continue
        if keys and not statement.is_header:
            settled.add(keys)
            if wanted is not None:
                _set(statement, wanted, is_changed=wanted != was)
        statements.append(statement)
    for keys, value in _leaves(new):
        if value != _at(old, keys) and not any(keys[:length] in settled for length in range(len(keys) + 1)):
            _add(statements, keys, value, proper)
    return "".join(statement.text for statement in statements)


def _statements(text: str) -> Iterator[_Statement]:
    table: Keys = ()
    gathered = ""
    for line in text.removesuffix("\n").split("\n"):
        gathered += line + "\n"
        try:
            tomllib.loads(gathered)
        except tomllib.TOMLDecodeError:
            continue  # A list or a string goes on in the next line.
        keys: Keys = ()
        item: Any = tomlkit.parse(gathered)
        while isinstance(item, tomlkit.TOMLDocument | tomlkit.items.Table) and item:
            keys += (next(iter(item)),)
            item = item[keys[-1]]
        if gathered.lstrip().startswith("["):
            table = keys
            yield _Statement(gathered, table, table)
        else:
            yield _Statement(gathered, table, table + keys if keys else ())
        gathered = ""


def _at(data: object, keys: Keys) -> object:
    for key in keys:
        data = data.get(key) if isinstance(data, Mapping) else None
    return data


def _leaves(data: Data, above: Keys = ()) -> Iterator[tuple[Keys, object]]:
    for key, value in data.items():
        if isinstance(value, Mapping) and value:
            yield from _leaves(value, (*above, key))
        else:
            yield (*above, key), value


def _set(statement: _Statement, value: object, *, is_changed: bool) -> None:
    document = tomlkit.parse(statement.text)
    *above, key = statement.keys[len(statement.table) :]
    holder: Any = document
    for name in above:
        holder = holder[name]
    written = holder[key]
    # Mending puts quotes round 9, 18, 27, and a proper list looks better.
    if not is_changed and (isinstance(value, str) or not isinstance(written, str)):
        return
    if isinstance(written, Array) and isinstance(value, list):
        _change_list(written, value)
    else:
        holder[key] = _inline(value)
    statement.text = document.as_string()


def _change_list(written: Array, wanted: list[Any]) -> None:
    for index in reversed(range(len(written))):
        if written[index] not in wanted:
            del written[index]
    for place, item in enumerate(wanted):
        if item not in written:
            written.insert(place, item)


def _inline(value: Any) -> Item:  # noqa: ANN401
    if not isinstance(value, Mapping):
        item: Item = tomlkit.item(value)
        return item
    table = tomlkit.inline_table()
    table.update({key: _inline(inner) for key, inner in value.items()})
    return table


def _add(statements: list[_Statement], keys: Keys, value: object, proper: Callable[[str], str]) -> None:
    """Put a new key after the last one of its table, or in a new table at the end."""
    spelling = {
        tuple(map(proper, statement.keys[: index + 1])): key
        for statement in statements
        for index, key in enumerate(statement.keys)
    }
    keys = tuple(spelling.get(keys[: index + 1], key) for index, key in enumerate(keys))
    if value == {}:
        if len(keys) > 1 and not any(statement.keys == keys for statement in statements):
            statements.append(_header(keys))
        return
    neighbours = [
        index
        for index, statement in enumerate(statements)
        if statement.keys and keys[:-1] == (statement.keys if statement.is_header else statement.keys[:-1])
    ]
    if not neighbours and keys[:-1]:
        neighbours.append(len(statements))
        statements.append(_header(keys[:-1]))
    place, table = (neighbours[-1] + 1, statements[neighbours[-1]].table) if neighbours else (0, ())
    line = f"{tomlkit.key(keys[len(table) :]).as_string()} = {_inline(value).as_string()}\n"
    statements.insert(place, _Statement(line, table, keys))


def _header(keys: Keys) -> _Statement:
    return _Statement(f"\n[{tomlkit.key(keys).as_string()}]\n", keys, keys)
