"""What things are called."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from goose_arcade.engine.players import LONGEST_NAME, DiceMode, Level, Player, Refusal, Strength, newcomer
from goose_arcade.engine.rules import Picture, Rules
from goose_arcade.language.catalogue import _, ngettext, pgettext
from goose_arcade.language.formats import listed

NAMES_SHOWN = 2


def goose_names() -> list[str]:
    # Translators: twelve funny names for geese, your own, each of at most 12 letters.
    return _split(_("Waddles, Honkers, Puddle, Gertie, Nibbles, Biscuit, Daisy, Flapjack, Pickle, Dotty, Bumble, Snowy"))  # fmt: skip  # noqa: E501


def family_names() -> list[str]:
    # Translators: six names, each of at most 12 letters.
    return _split(_("Mum, Dad, Grandma, Grandpa, Auntie, Uncle"))


def special_letters() -> str:
    # Translators: the letters that names in your language need beyond a to z, at most 13, in lower case.
    return _("éèëáàäíóöúüñç")


def numbered(number: int) -> str:
    return _("Player {number}", number=number)


def default_names() -> Iterator[str]:
    yield from goose_names()
    yield from map(numbered, count(1))


def default_players(how_many: int) -> list[Player]:
    players: list[Player] = []
    while len(players) < how_many:
        players.append(newcomer(players, default_names()))
    return players


def who(players: Sequence[Player]) -> str:
    """A few names that stand for a whole table."""
    names = [player.name for player in players]
    if len(names) <= NAMES_SHOWN + 1:
        return listed(names)
    return listed(
        [*names[:NAMES_SHOWN], ngettext("{count} other", "{count} others", len(names) - NAMES_SHOWN)]
    )


def refusal_text(refusal: Refusal, name: str) -> str:
    match refusal:
        case "empty":
            return _("Type a name first.")
        case "long":
            return _("A name has 1 to {most} letters.", most=LONGEST_NAME)
        case "doubled":
            return _("“{name}” is taken. Choose another name.", name=name)
        case "full":
            return _("All twelve geese are taken.")


def ordinals() -> list[str]:
    # Translators: twelve places in the order of play, as short as they can be written.
    return _split(_("1st, 2nd, 3rd, 4th, 5th, 6th, 7th, 8th, 9th, 10th, 11th, 12th"))


def dice_modes() -> Mapping[DiceMode, str]:
    return {"automatic": _("Automatic"), "manual": _("Manual"), "reels": _("Mini game")}


def dice_mode_help() -> Mapping[DiceMode, str]:
    return {
        "automatic": _("The game throws the dice for you."),
        "manual": _("Throw real dice, and tell the game what they show."),
        "reels": _("Stop two spinning reels, and get the faces that you stop."),
    }


def level_help() -> Mapping[Level, str]:
    return {
        "gosling": _("Slow reels with the faces in order, for small children."),
        "goose": _("Brisk reels, shuffled each turn."),
        "gander": _("Very fast reels that keep changing."),
    }


def levels() -> Mapping[Level, str]:
    return {"gosling": _("Gosling"), "goose": _("Goose"), "gander": _("Gander")}


def strengths() -> Mapping[Strength, str]:
    return {"easy": _("Easy computer"), "fair": _("Fair computer"), "sharp": _("Sharp computer")}


def pictures() -> Mapping[Picture, str]:
    return {
        "goose": pgettext("rules", "Goose"),
        "bridge": pgettext("rules", "Bridge"),
        "dice": pgettext("rules", "Dice"),
        "inn": pgettext("rules", "Inn"),
        "well": pgettext("rules", "Well"),
        "maze": pgettext("rules", "Maze"),
        "jail": pgettext("rules", "Jail"),
        "death": pgettext("rules", "Death"),
        "nest": pgettext("rules", "Nest"),
        "whale": pgettext("rules", "Whale"),
        "snowman": pgettext("rules", "Snowman"),
        "carousel": pgettext("rules", "Carousel"),
        "piglet": pgettext("rules", "Piglet"),
        "tractor": pgettext("rules", "Tractor"),
        "surfboard": pgettext("rules", "Surfboard"),
        "crab": pgettext("rules", "Crab"),
        "sledge": pgettext("rules", "Sledge"),
        "floe": pgettext("rules", "Ice floe"),
        "balloons": pgettext("rules", "Balloons"),
        "dodgem": pgettext("rules", "Dodgem"),
        "butterfly": pgettext("rules", "Butterfly"),
        "frog": pgettext("rules", "Frog"),
        "snail": pgettext("rules", "Snail"),
    }


def rule_text(text: str) -> str:
    """A name or description from a rule set. Only the built-in ones have a translation."""
    return pgettext("rules", text)


def square_name(rules: Rules, number: int) -> str:
    picture = rules.picture(number)
    return rule_text(rules.square(number).name) or (pictures()[picture] if picture else "")


def _split(names: str) -> list[str]:
    return [name.strip() for name in names.split(",")]
