"""What turns an older family or save into one of today's."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from zlib import crc32

from goose_arcade.engine.characters import characters, is_joiner
from goose_arcade.engine.family import Family, deciding_steps
from goose_arcade.engine.game import Throw
from goose_arcade.engine.players import COLOURS, LONGEST_NAME, Player, name_key, tidy
from goose_arcade.engine.race import Action, Race
from goose_arcade.engine.referee import PLACES
from goose_arcade.language.catalogue import languages, speaking
from goose_arcade.language.names import goose_names
from goose_arcade.storage.action_format import spell

FIRST_WITH_IDS = 3  # Before this format, a person was only a name.
FIRST_PLAYED_OUT = 4  # Before this one, a round stopped as soon as the race was decided.


def with_rounds_cut_short(race: Race, actions: Sequence[Action]) -> list[Action]:
    """Marks each throw that won, or filled the last place, while others had yet to move."""
    for action in actions:
        before, after = race.state, (played := race.then(action)).state
        is_last_place = not before.places or len(after.places) >= PLACES or len(after.racing) == 1
        if isinstance(action, Throw) and after.places != before.places and is_last_place and before.queue:
            played = race.then(replace(action, ends_round=True))
        race = played
    return [step.action for step in race.steps]


def id_of(name: str) -> str:
    """The same for a name in the family and in each of its saves, whenever they are opened."""
    key = tidy("".join(part for part in name if not is_joiner(part))).casefold()
    return sha256(key.encode()).hexdigest()[:12]


def usable_name(name: str) -> str:
    """Those formats could hold a name that is invisible, or that grows as its accents are joined."""
    name = "".join(characters(tidy(name))[:LONGEST_NAME]).rstrip()
    return name if name_key(name) else "?"


def with_ids(family: Family) -> Family:
    """For a family whose results still hold names. Whoever is only in those comes back to the bench."""
    names = {id_of(name): name for result in family.results.values() for name in result.players}
    family = family.crediting(lambda game, name: id_of(name))
    family = family.including(Player(usable_name(name), COLOURS[0], id=id) for id, name in names.items())
    untouched = (player for player in family.lineup if not family.score(player.id).games)
    return replace(family, stand_ins=frozenset(player.id for player in untouched if _is_stand_in(player)))


def earlier_keys(save: str, race: Race) -> list[str]:
    """The keys that this race's result may have, even if its win is undone by now.

    Format 1 had the save's name. Format 2 added a checksum of the actions that decided the race, and left
    out what follows a ~, which marked a branch that a second copy of the game had made.
    """
    steps = deciding_steps(replace(race, steps=race.steps + race.undone))
    checksum = crc32(" ".join(spell(step.action).rstrip("!") for step in steps).encode())
    number = f"{race.cup_race.number}/" if race.cup_race else ""
    return [save, f"{save.partition('~')[0]}/{number}{checksum:08x}"]


def _is_stand_in(player: Player) -> bool:
    """Whether this is one of the two geese that setup began with, in whichever language."""
    if player.colour not in COLOURS[:2] or player != Player(player.name, player.colour, id=player.id):
        return False
    for code in languages():
        with speaking(code):
            if player.name == goose_names()[COLOURS.index(player.colour)]:
                return True
    return False
