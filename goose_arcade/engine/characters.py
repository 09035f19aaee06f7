"""Characters as people count them: a letter with its marks, a syllable, a flag or an emoji is one."""

import regex

JOINER, NON_JOINER = "\u200d", "\u200c"
MOST_PARTS = 12  # code points. The longest emoji has ten; a pile of marks must not pass for one letter.


def characters(text: str) -> list[str]:
    """The text in pieces that are never split: Unicode's grapheme clusters."""
    clusters = regex.findall(r"\X", text)
    return [one[at : at + MOST_PARTS] for one in clusters for at in range(0, len(one), MOST_PARTS)]


def shortened(text: str, most: int) -> str:
    """With dots in place of all but so many characters."""
    return text if len(parts := characters(text)) <= most else "".join(parts[:most]).rstrip() + "…"


def is_joiner(part: str) -> bool:
    """Whether this invisible code point belongs to the spelling of a word or an emoji."""
    # U+180E parts Mongolian vowels, and the tags spell flags such as Scotland's.
    return part in (JOINER, NON_JOINER, "\u180e") or "\U000e0020" <= part <= "\U000e007f"
