"""Characters as people count them: a letter with its marks, a syllable, a flag or an emoji is one."""

import unicodedata

JOINER, NON_JOINER = "\u200d", "\u200c"
MOST_PARTS = 12  # code points. The longest emoji has ten; a pile of marks must not pass for one letter.

# Viramas that tie two consonants into one: those of six Indian scripts, Burmese and Khmer.
_LINKERS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0d4d\u1039\u17d2"
_ATTACHED = (
    ("\u0e33", "\u0e33"),  # Thai and Lao "am"
    ("\u0eb3", "\u0eb3"),
    ("\u1160", "\u11ff"),  # Korean vowels and final consonants
    ("\uff9e", "\uff9f"),  # narrow Japanese voicing marks
    ("\U0001f3fb", "\U0001f3ff"),  # skin tones
)


def characters(text: str) -> list[str]:
    """The text in pieces that are never split, much as Unicode's grapheme clusters."""
    if text.isascii():
        return list(text)
    found: list[str] = []
    for part in text:
        if found and len(found[-1]) < MOST_PARTS and _continues(found[-1], part):
            found[-1] += part
        else:
            found.append(part)
    return found


def is_joiner(part: str) -> bool:
    """Whether this invisible code point belongs to the spelling of a word or an emoji."""
    # U+180E parts Mongolian vowels, and the tags spell flags such as Scotland's.
    return part in (JOINER, NON_JOINER, "\u180e") or "\U000e0020" <= part <= "\U000e007f"


def _continues(character: str, part: str) -> bool:
    if character == " ":
        return False
    kind = unicodedata.category(part)
    if kind.startswith("M") or is_joiner(part) or any(first <= part <= last for first, last in _ATTACHED):
        return True
    if _is_half_a_flag(part):
        return len(character) == 1 and _is_half_a_flag(character)
    if kind == "Lo":
        return character.removesuffix(JOINER).endswith(tuple(_LINKERS))
    # An emoji that is newer than Python's tables is "Cn", unassigned.
    return character.endswith(JOINER) and kind in ("So", "Sm", "Cn")


def _is_half_a_flag(part: str) -> bool:
    return "\U0001f1e6" <= part <= "\U0001f1ff"
