"""The rules in words, written from the loaded rule set so that they are right for house rules too."""

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from goose_arcade.engine.characters import shortened
from goose_arcade.engine.odds import Flaw, Odds, Remedy
from goose_arcade.engine.rules import PLAIN, START, TRICKS, Occupied, Overshoot, Rules, Square
from goose_arcade.language.catalogue import _, ngettext
from goose_arcade.language.effects import told
from goose_arcade.language.formats import listed, percent
from goose_arcade.language.names import rule_text, square_name

NUMBERS_IN_A_TITLE = 3
FORFEIT_TOLD = 60  # characters; the rest is for whoever lands there


def aim(rules: Rules) -> str:
    if rules.everyone_finishes:
        return _(
            "Throw, and hop that many squares. Play on until every goose is home on {finish}.",
            finish=rules.finish,
        )
    if rules.overshoot == "finish":
        return _(
            "Throw, and hop that many squares. The first goose to reach {finish} wins.", finish=rules.finish
        )
    if rules.dice_on(START) == 1:
        return _(
            "Throw one die and hop that many squares. The first goose to end exactly on {finish} wins.",
            finish=rules.finish,
        )
    return _(
        "Throw two dice and hop that many squares. The first goose to end exactly on {finish} wins.",
        finish=rules.finish,
    )


def one_die(rules: Rules) -> str:
    """Where two dice become one, or nothing if they never do."""
    square = rules.one_die_from
    return _("From {square} on, throw only one die.", square=square) if square else ""


def party(rules: Rules) -> list[str]:
    """What holds for eggs and tricks, if there are any."""
    lines = [
        _("After a poor throw you may crack an egg, and throw again. You can carry two.")
    ] * rules.has_eggs
    return lines + [_("Tricks are played once everyone has moved.")] * (rules.twist in TRICKS)


class Choice(NamedTuple):
    label: str  # in the editor
    sentence: str


def overshoots(rules: Rules) -> Mapping[Overshoot, Choice]:
    bounce = _("Throw too much, and you count the rest backwards from {finish}.", finish=rules.finish)
    return {
        "bounce": Choice(_("Bounce"), bounce),
        "lost": Choice(_("Stay put"), _("Throw too much, and you stay where you were.")),
        "restart": Choice(_("To Start"), _("Throw too much, and you go back to Start.")),
        "wrap": Choice(_("Go round"), _("Throw too much, and you count the rest on from Start.")),
        "finish": Choice(_("Home"), _("Throw too much, and you are home all the same.")),
    }


def company() -> Mapping[Occupied, Choice]:
    return {
        "share": Choice(_("Share it"), _("Players may share a square.")),
        "back": Choice(_("Go back"), _("Land on another player, and you go back where you came from.")),
        "swap": Choice(_("Swap"), _("Land on another player, and the two of you swap places.")),
        "leap": Choice(
            _("Leapfrog"), _("Land on another player, and you leapfrog to the next free plain square.")
        ),
    }


class Stake(NamedTuple):
    key: str  # of the field in `Rules`
    label: str
    sentence: str


def stakes(rules: Rules) -> list[Stake]:
    """The payments that hold for the whole board."""
    ante = ngettext(
        "Everyone pays {count} coin to play. The winner takes the pot.",
        "Everyone pays {count} coins to play. The winner takes the pot.",
        rules.ante,
    )
    meeting = ngettext(
        "When geese meet on a square, each pays {count} coin.",
        "When geese meet on a square, each pays {count} coins.",
        rules.meeting_pay,
    )
    return [
        Stake("ante", _("Ante"), ante if rules.ante else _("Nobody pays to play.")),
        Stake(
            "meeting_pay", _("Meeting"), meeting if rules.meeting_pay else _("Meeting another goose is free.")
        ),
    ]


def openings(rules: Rules) -> list[str]:
    return [
        _(
            "From Start, {first} and {second} go straight to {square}.",
            first=first,
            second=second,
            square=square,
        )
        for (first, second), square in sorted(rules.opening.items())
        if rules.dice_on(START) == 2
    ]


def square_title(rules: Rules, number: int) -> str:
    if number == START:
        return _("Start")
    name = _("The pond") if number == rules.finish else square_name(rules, number)
    return f"{number} · {name}" if name else _("Square {number}", number=number)


def square_rule(rules: Rules, number: int) -> str:
    if number == START:
        return " ".join([_("Everyone begins here."), *openings(rules)])
    if number == rules.finish and rules.overshoot == "finish":
        return overshoots(rules)["finish"].sentence
    if number == rules.finish:
        return " ".join([_("End exactly here to win."), overshoots(rules)[rules.overshoot].sentence])
    lines = _effects(rules, number, rules.square(number))
    if number in rules.geese:
        lines.insert(0, _("Fly on by the same number again."))
    if number in rules.sand:
        lines.append(_("Sand: a wave reaches here."))
    return " ".join(lines) or _("Nothing happens here.")


def _effects(rules: Rules, number: int, square: Square) -> list[str]:
    lines = []
    if square.go_to == START:
        lines.append(_("Go back to Start."))
    elif square.go_to is not None and square.go_to > number:
        lines.append(_("Go on to {square}.", square=square.go_to))
    elif square.go_to is not None and square.go_to < number:
        lines.append(_("Go back to {square}.", square=square.go_to))
    lines += told(square, "at once")
    if square.hold:
        passing = square.rescue == "passing"
        lines.append(_("Stay here.") if passing else _("Stay until another player comes."))
    elif square.wait:
        lines.append(ngettext("Miss {count} turn.", "Miss {count} turns.", square.wait))
    lines += _ways_out(rules, number)
    # Whoever is held for good cannot throw again.
    lines += told(
        replace(square, throw_again=False) if square.hold and not square.escape else square, "afterwards"
    )
    if square.forfeit:
        lines.append(_("Forfeit: “{forfeit}”", forfeit=shortened(rule_text(square.forfeit), FORFEIT_TOLD)))
    return lines


def _ways_out(rules: Rules, number: int) -> list[str]:
    """How a goose that is kept here gets out early, whether it landed here or a jump brought it."""
    square, lines = rules.square(number), []
    keepers = [square, *(other for other in rules.squares.values() if other.go_to == number)]
    holds, waits = any(one.hold for one in keepers), any(one.wait for one in keepers)
    if square.escape and holds:
        lines.append(_("Throw a {face} to get out.", face=square.escape))
    if square.rescue == "passing" and (holds or waits):
        lines.append(_("Whoever lands here or passes by sets you free."))
    elif square.rescue and waits and not square.hold:
        lines.append(_("Whoever lands here sets you free."))
    return lines


class Note(NamedTuple):
    """What the rules card says of a square, or of all that work alike."""

    square: int
    title: str
    rule: str


def notes(rules: Rules) -> list[Note]:
    """The geese first, then the other special squares along the path."""
    found = {}
    for number, square in sorted(rules.squares.items()):
        if square != PLAIN:
            note = _linked(rules, number) or Note(
                number, square_title(rules, number), square_rule(rules, number)
            )
            found[note.square] = note
    geese = sorted(goose for goose in rules.geese if rules.square(goose) == PLAIN)
    flights = [Note(geese[0], _title(rules, geese), square_rule(rules, geese[0]))] if geese else []
    return [*flights, *found.values()]


def _linked(rules: Rules, number: int) -> Note | None:
    """One note for all the squares with this one's picture, if they only differ by leading to each other."""
    square = replace(rules.square(number), go_to=None)
    alike = [
        other for other in range(rules.finish) if square.picture and rules.picture(other) == square.picture
    ]
    if len(alike) < 2 or any(replace(rules.square(other), go_to=None) != square for other in alike):
        return None
    targets = [rules.square(other).go_to for other in alike]
    if targets == [*alike[1:], rules.finish]:
        leads = _("Go on to the next one, and from the last to {finish}.", finish=rules.finish)
    elif square.prizes and not any(targets):
        return Note(alike[0], _title(rules, alike), " ".join(_effects(rules, number, square)))
    elif targets == [alike[1], alike[0]]:
        leads = _("Go to the other one.")
    else:
        return None
    return Note(alike[0], _title(rules, alike), " ".join([leads, *_effects(rules, number, square)]))


def _title(rules: Rules, numbers: list[int]) -> str:
    name = square_name(rules, numbers[0])
    return name if len(numbers) > NUMBERS_IN_A_TITLE else f"{listed(numbers)} · {name}"


def history() -> list[str]:
    return [
        _("People have raced along these 63 squares since the late 16th century."),
        _("The printing press spread the game over Europe on cheap sheets, and each country bent the rules."),
        _("For a long time grown-ups played it for stakes. Only later did it become a game for children."),
    ]


def warning(flaw: Flaw, odds: Odds) -> str:
    if flaw.kind == "short":
        return _("{share} of games end in the first round.", share=percent(odds.first_round))
    if flaw.kind == "draws":
        return _("{share} of games end with everyone stuck.", share=percent(odds.draw))
    return _("Some games will drag on and on.")


def nowhere(odds: Odds) -> str:
    return _("{share} of throws go nowhere.", share=percent(odds.nowhere))


def remedies(rules: Rules) -> Mapping[Remedy, str]:
    return {
        "opening": _("Add the opening throws"),
        "no holds": _("Let prisoners out after 3 turns"),
        "bounce": _("Bounce back from {finish}", finish=rules.finish),
        "share": _("Let geese share squares"),
        "no setback": _("Remove the worst setback"),
    }


def length(usual: int, long: int) -> str:
    return _("Usually {usual} min, a long game {long} min", usual=usual, long=long)
