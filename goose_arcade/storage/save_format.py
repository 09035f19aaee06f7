"""A race as plain keys and values: the rules, the players and the actions, replayed in full when read."""

from dataclasses import replace
from datetime import datetime
from typing import get_args

from goose_arcade.engine import rounds
from goose_arcade.engine.cup import MOST_POINTS
from goose_arcade.engine.game import IllegalMoveError, is_throw
from goose_arcade.engine.race import CupRace, Declaration, Declarations, Join, Question, Race
from goose_arcade.engine.referee import MOST_THROWS
from goose_arcade.engine.rules import MOST_RACES, START
from goose_arcade.language import _
from goose_arcade.storage import migrations, quiz_format, rule_format
from goose_arcade.storage import reading as read
from goose_arcade.storage.action_format import MOST_SEATS, parse, read_action, spell
from goose_arcade.storage.player_format import ids_from_data, players_from_data
from goose_arcade.storage.reading import BadFileError

FORMAT = 4
LARGEST_SEED = 10**30 - 1


def to_data(race: Race, when: datetime) -> dict[str, object]:
    """The keys and values of a save's file."""
    return {
        "format": FORMAT,
        "saved": when.isoformat(timespec="seconds"),
        "seed": race.seed,
        "rules": rule_format.to_data(race.rules),
        "players": [vars(player) for player in race.players],
        "counts": race.counts,
        "began_on": race.first.squares,
        "actions": [spell(step.action) for step in race.steps],
        "undone": [spell(step.action) for step in race.undone],
        "together": race.together,
        "declared": _spelt(race.declared),
        "undeclared": _spelt(race.undeclared),
        "coming": [vars(player) for player in race.coming],
        "going": sorted(race.going),
        **({"cup": race.cup_race._asdict()} if race.cup_race else {}),
        **({"tour": [rule_format.to_data(rules) for rules in race.tour]} if race.tour else {}),
        **({"quiz": quiz_format.to_data(race.quiz)} if race.quiz else {}),
    }


def _spelt(throws: Declarations) -> dict[str, str]:
    return {str(seat): spell(throw) + (f" ?{asks}" if asks else "") for seat, throw, asks in throws}


def from_data(data: dict[str, object]) -> tuple[Race, datetime]:
    """The race, replayed, and when it was saved. Raises `BadFileError`."""
    players = players_from_data(data.get("players"), "players")
    rules = rule_format.from_data(data.get("rules"))
    squares = [
        read.number(n, "began_on", START, rules.finish - 1)
        for n in read.row(data.get("began_on"), "began_on")
    ]
    seated, counts = len(squares), read.truth(data.get("counts", True), "counts")
    seed = read.number(data.get("seed"), "seed", -LARGEST_SEED, LARGEST_SEED)
    done, undone = (read.row(data.get(key), key) for key in ("actions", "undone"))
    misfit = BadFileError(_("Its moves do not fit its rules and players."))
    if len(players) > MOST_SEATS or len(done) + len(undone) > MOST_THROWS + 2 * MOST_SEATS:
        raise misfit
    actions = [read_action(item) for item in (*done, *undone)]
    if seated + actions.count(Join()) > len(players):
        raise misfit
    together = read.truth(data.get("together", False), "together")
    declared, undeclared = (_declarations(data.get(key, {}), key) for key in ("declared", "undeclared"))
    try:
        race = Race.begin(rules, players[:seated], seed, squares, together=together)
        if read.number(data.get("format", 1), "format", 1, FORMAT) < migrations.FIRST_PLAYED_OUT and together:
            actions = migrations.with_rounds_cut_short(race, actions)
        race = replace(
            race.then(*actions), quiz=quiz_format.from_data(data["quiz"]) if "quiz" in data else None
        )
        steps, waiting = race.steps, declared or undeclared
    except IllegalMoveError:
        raise misfit from None
    # Throws wait only for another that is still to come, and only at the very end of the actions.
    fits = all(_is_due(race, one) for one in waiting) and rounds.throwers(replace(race, declared=waiting))
    if (waiting and not fits) or (declared and (undone or undeclared)):
        raise misfit
    race = replace(race, players=players, counts=counts, steps=steps[: len(done)], undone=steps[len(done) :])
    cup_race = _cup_race(data["cup"], seated) if "cup" in data else None
    coming = players_from_data(data.get("coming", []), "coming")
    race = replace(race, coming=coming, going=frozenset(ids_from_data(data.get("going", []), "going")))
    tour = tuple(map(rule_format.from_data, read.row(data.get("tour", []), "tour")[:MOST_RACES]))
    return replace(race, declared=declared, undeclared=undeclared, cup_race=cup_race, tour=tour), _when(data)


def _is_due(race: Race, declaration: Declaration) -> bool:
    seat, throw, asks = declaration
    if seat not in race.state.to_move:
        return False
    if asks == "dice":  # Any will do, to check the rest.
        throw = replace(throw, dice=(1,) * (1 if throw.right is False else race.dice_for(seat)))
    can_crack = not throw.egg and race.state.peons[seat].eggs > 0
    return is_throw(race.rules, race.state, seat, throw) and (asks != "egg" or can_crack) and asks != "answer"


def _cup_race(value: object, seated: int) -> CupRace:
    data = read.table(value, "cup")
    races = read.number(data.get("races"), "cup.races", 2, MOST_RACES)

    def by_seat(key: str) -> tuple[int, ...]:
        row = read.row(data.get(key), f"cup.{key}")
        if len(row) != seated:
            raise BadFileError(_("{key} needs one number for each player.", key=f"cup.{key}"))
        return tuple(read.number(points, f"cup.{key}", 0, races * MOST_POINTS) for points in row)

    return CupRace(
        read.number(data.get("number"), "cup.number", 1, races), races, by_seat("points"), by_seat("last")
    )


def _declarations(value: object, key: str) -> Declarations:
    found = {}
    for seat, written in read.table(value, key).items():
        spelt, _mark, asks = read.text(written, key).partition("?")
        if (throw := parse(spelt.strip())) is None:
            raise BadFileError(_("{key} is not a throw. Write two faces from 1 to 6, such as 3+6.", key=key))
        number = read.number(seat, key, 0, MOST_SEATS)
        found[number] = Declaration(number, throw, read.word(asks, key, get_args(Question)) if asks else None)
    return tuple(found.values())


def _when(data: dict[str, object]) -> datetime:
    try:
        return datetime.fromisoformat(read.text(data.get("saved"), "saved")).astimezone()
    except (ValueError, OverflowError, OSError):
        raise BadFileError(_("{key} is not a date and time.", key="saved")) from None
