"""Events as whole sentences. A square's effect chooses the sentence, and its picture the flavour."""

from goose_arcade.engine import events as ev
from goose_arcade.engine.race import Race, Step
from goose_arcade.engine.rules import RIDES, START, Rules
from goose_arcade.language.catalogue import _, ngettext
from goose_arcade.language.formats import listed
from goose_arcade.language.names import pictures, rule_text, who
from goose_arcade.language.rulebook import FORFEIT_TOLD


def story(race: Race, step: Step) -> str:
    return " ".join(sentence(race, step, event) for event in step.events)


def headline(step: Step) -> ev.Event | None:
    """The event that best sums up a step: the last big thing that happened in it."""
    big = [event for event in step.events if _fits_a_headline(event)]
    return big[-1] if big else None


def _fits_a_headline(event: ev.Event) -> bool:
    if isinstance(event, ev.Forfeit):
        return len(event.text) <= FORFEIT_TOLD
    return not isinstance(event, ev.Missed | ev.Paid | ev.ThrowsAgain | ev.Freed | ev.Chilled)


def sentence(race: Race, step: Step, event: ev.Event) -> str:
    if isinstance(event, ev.Halted):
        return _halted(event)
    name = race.players[event.seat].name
    match event:
        case ev.Threw(dice=dice, egg=True):
            return _("{name} cracks an egg, and throws {dice}.", name=name, dice=listed(dice))
        case ev.FoundEgg(taken=taken):
            return (
                _("{name} finds an egg!", name=name)
                if taken
                else _("{name} can carry no more eggs.", name=name)
            )
        case ev.Earned() | ev.Tricked():
            return _trick(race, event, name)
        case ev.Chilled():
            return _("Brrr! {name} throws only one die next time.", name=name)
        case ev.Threw(dice=(face,)):
            return _("{name} throws {face}.", name=name, face=face)
        case ev.Threw(dice=dice):
            return _("{name} throws {first} and {second}.", name=name, first=dice[0], second=dice[1])
        case ev.Escaped(face=face):
            return _("A {face}! {name} is free.", name=name, face=face)
        case ev.Stayed(face=face):
            return _("No {face}, so {name} has to stay.", name=name, face=face)
        case ev.Forfeit(text=text):
            return _("A forfeit for {name}: “{forfeit}”", name=name, forfeit=rule_text(text))
        case ev.Freed(by=by, passing=True):
            return _("{other} sets {name} free in passing.", name=name, other=race.players[by].name)
        case ev.Moved():
            return _moved(race.rules, event, name)
        case ev.Pushed():
            return _pushed(event, name, race.players[event.by].name)
        case ev.Freed(by=by):
            return _("{other} sets {name} free.", name=name, other=race.players[by].name)
        case ev.Paid() if (debt := -race.purse(event.seat, step.after)) > 0:
            return ngettext(
                "{name} cannot pay, and now owes {count} coin.",
                "{name} cannot pay, and now owes {count} coins.",
                debt,
                name=name,
            )
        case ev.Paid(coins=coins):
            return ngettext(
                "{name} pays {count} coin into the pot.",
                "{name} pays {count} coins into the pot.",
                coins,
                name=name,
            )
        case ev.Stopped():
            return _stopped(race.rules, event, name)
        case ev.ThrowsAgain():
            return _("{name} may throw again!", name=name)
        case ev.Missed():
            return _missed(event, name)
        case ev.Finished():
            if race.rules.everyone_finishes and not event.by_default:
                return _("{name} is home!", name=name)
            return _finished(event, name, step.after.pot)
        case ev.Joined():
            return _("{name} joins the game at Start.", name=name)
        case ev.Left():
            return _("{name} leaves the game.", name=name)


def arrival(race: Race, event: ev.Finished) -> str:
    """For while the round is still being played out, and nobody has been named the winner."""
    return _("{name} reaches the pond!", name=race.players[event.seat].name)


def saying(rules: Rules, step: Step, event: ev.Event) -> str:
    """The table's chant for a jump from like to like that earns another throw, or else nothing.

    It belongs to two events: the step's last move, which is that jump, and the throwing again.
    """
    moves = [each for each in step.events if isinstance(each, ev.Moved)]
    if not moves or moves[-1].how != "jump" or not isinstance(step.events[-1], ev.ThrowsAgain):
        return ""
    if event not in (moves[-1], step.events[-1]):
        return ""
    match rules.picture(moves[-1].path[0]), rules.picture(moves[-1].path[-1]):
        case "goose", "goose":
            # Translators: a chant. In Spain: “De oca a oca y tiro porque me toca”.
            return _("From goose to goose, and I throw again!")
        case "bridge", "bridge":
            return _("From bridge to bridge, and I throw again!")
        case "dice", "dice":
            return _("From dice to dice, and I throw again!")
    return ""


def cries() -> dict[str, str]:
    """What the table calls out as a scene begins, by the scene's name."""
    return {
        "goose": _("Hold on tight!"),
        "bridge": _("Over the bridge!"),
        "maze": _("Lost in the maze!"),
        "death": _("Boo!"),
        "dice": _("Away with the dice!"),
        "jump": _("Whoosh!"),
        "ride": _("Hold on tight!"),
        "bounce": _("Too far!"),
        "lost": _("Too far!"),
        "wrap": _("Round again!"),
        "back": _("Backwards!"),
        "bump": _("Bump!"),
        "swap": _("Swap!"),
        "leap": _("Leapfrog!"),
        "well": _("Mind the well!"),
        "inn": _("Time for bed…"),
        "jail": _("Caught!"),
    }


def debts(race: Race) -> str:
    """Who could not pay their ante, or nothing if all could."""
    debtors = [race.players[seat] for seat in race.state.present if race.purse(seat, race.state) < 0]
    return _("Out of coins, and playing on credit: {players}", players=who(debtors)) if debtors else ""


def _moved(rules: Rules, move: ev.Moved, name: str) -> str:
    origin, square = move.path[0], move.path[-1]
    match move.how:
        case "opening":
            return _("A lucky opening! {name} goes straight to {square}.", name=name, square=square)
        case "walk" | "finish":
            return _("{name} hops to {square}.", name=name, square=square)
        case "goose" if square == START:
            return _("{name} flies back with the goose to Start.", name=name)
        case "goose" if square < origin:
            return _("{name} flies back with the goose to {square}.", name=name, square=square)
        case "goose":
            return _("{name} flies on with the goose to {square}.", name=name, square=square)
        case "bounce":
            return _("Too far! {name} bounces back to {square}.", name=name, square=square)
        case "lost" if square == START:
            return _("Too far! {name} stays on Start.", name=name)
        case "lost":
            return _("Too far! {name} stays on {square}.", name=name, square=square)
        case "restart":
            return _("Too far! {name} goes back to Start.", name=name)
        case "wrap":
            return _("Too far! {name} goes round again from Start.", name=name)
        case "back" if square != START:
            return _("{name} walks the whole throw back, to {square}.", name=name, square=square)
        case "jump" | "back":
            return _jumped(rules, origin, square, name)


def _jumped(rules: Rules, origin: int, square: int, name: str) -> str:
    picture = rules.picture(origin)
    if square == START:
        if picture == "death":
            return _("Boo! Death sweeps {name} back to Start.", name=name)
        return _("{name} goes back to Start.", name=name)
    if picture in RIDES:
        ride = pictures()[picture]
        if square > origin:
            return _("{ride}! {name} rides on to {square}.", ride=ride, name=name, square=square)
        return _("{ride}! {name} is carried back to {square}.", ride=ride, name=name, square=square)
    both_ends = picture, rules.picture(square)
    if both_ends == ("goose", "goose"):
        return _("From goose to goose! {name} flies to {square}.", name=name, square=square)
    if both_ends == ("bridge", "bridge"):
        return _("From bridge to bridge! {name} crosses to {square}.", name=name, square=square)
    if picture == "bridge":
        return _("{name} crosses the bridge to {square}.", name=name, square=square)
    if picture == "dice":
        return _("{name} tumbles with the dice to {square}.", name=name, square=square)
    if square > origin:
        if picture == "goose":
            return _("{name} flies on with the goose to {square}.", name=name, square=square)
        return _("{name} jumps ahead to {square}.", name=name, square=square)
    if picture == "maze":
        return _("{name} gets lost in the maze and comes out on {square}.", name=name, square=square)
    return _("{name} goes back to {square}.", name=name, square=square)


def _trick(race: Race, event: ev.Earned | ev.Tricked, name: str) -> str:
    if isinstance(event, ev.Earned):
        return {
            "wave": _("{name} wakes a whale!", name=name),
            "snowball": _("{name} makes a snowball!", name=name),
            "trade": _("{name} reaches a carousel!", name=name),
        }[event.trick]
    if event.trick == "wave":
        return (
            _("A wave washes everyone off the sand!")
            if event.hit
            else _("A wave! But nobody is on the sand.")
        )
    if not event.hit:
        return _("{name} rides the carousel alone. Nobody is in reach.", name=name)
    other = race.players[event.hit[0]].name
    if event.trick == "snowball":
        return _("{name} throws a snowball at {other}!", name=name, other=other)
    return _("{name} trades places with {other}!", name=name, other=other)


def _pushed(push: ev.Pushed, name: str, other: str) -> str:
    square = push.path[-1]
    if push.how in ("wave", "trade") and square == START:
        return _("{name} goes back to Start.", name=name)
    if push.how == "wave":
        return _("The wave carries {name} back to {square}.", name=name, square=square)
    if push.how == "trade":
        return _("The carousel sets {name} down on {square}.", name=name, square=square)
    if push.how == "swap":
        return _("{other} swaps places with {name}.", name=name, other=other)
    if push.how == "leap":
        return _("Leapfrog! {name} jumps over {other} to {square}.", name=name, other=other, square=square)
    if push.how == "displace":
        if square == START:
            return _("{other} takes the spot and sends {name} to Start.", name=name, other=other)
        return _(
            "{other} takes the spot and sends {name} to {square}.", name=name, other=other, square=square
        )
    if square == START:
        return _("Taken! {other} bumps {name} back to Start.", name=name, other=other)
    return _("Taken! {other} bumps {name} back to {square}.", name=name, other=other, square=square)


def _stopped(rules: Rules, stop: ev.Stopped, name: str) -> str:
    picture, turns = rules.picture(stop.landing), stop.turns
    if face := stop.escape:
        if picture == "well":
            return _("{name} falls in the well and needs a {face} to get out.", name=name, face=face)
        if picture == "jail":
            return _("{name} is locked in jail and needs a {face} to get out.", name=name, face=face)
        return _("{name} must stay here and needs a {face} to go on.", name=name, face=face)
    if turns is None:
        if picture == "well":
            return _("{name} falls in the well and must wait for a rescue.", name=name)
        if picture == "jail":
            return _("{name} is locked in jail and must wait for a rescue.", name=name)
        return _("{name} must stay here and wait for a rescue.", name=name)
    if picture == "inn":
        return ngettext(
            "{name} sleeps at the inn for {count} turn.",
            "{name} sleeps at the inn for {count} turns.",
            turns,
            name=name,
        )
    if picture == "well":
        return ngettext(
            "{name} falls in the well and misses {count} turn.",
            "{name} falls in the well and misses {count} turns.",
            turns,
            name=name,
        )
    if picture == "jail":
        return ngettext(
            "{name} goes to jail for {count} turn.",
            "{name} goes to jail for {count} turns.",
            turns,
            name=name,
        )
    return ngettext("{name} must wait {count} turn.", "{name} must wait {count} turns.", turns, name=name)


def _missed(miss: ev.Missed, name: str) -> str:
    if miss.why == "held":
        return _("{name} is still waiting for a rescue.", name=name)
    if miss.why == "stuck":
        return _("No throw can move {name}, who misses this turn.", name=name)
    if not miss.turns_left:
        return _("{name} misses this turn, and plays again next time.", name=name)
    return ngettext(
        "{name} misses this turn, and {count} more.",
        "{name} misses this turn, and {count} more after it.",
        miss.turns_left,
        name=name,
    )


def _finished(finish: ev.Finished, name: str, pot: int) -> str:
    if finish.place == 2:
        return _("{name} comes second!", name=name)
    if finish.place == 3:
        return _("{name} comes third!", name=name)
    if finish.place > 3:
        return _("{name} reaches the pond!", name=name)
    if finish.by_default:
        return _("{name} is the last goose left, and wins!", name=name)
    if pot:
        return ngettext(
            "{name} wins and takes the pot of {count} coin!",
            "{name} wins and takes the pot of {count} coins!",
            pot,
            name=name,
        )
    return _("{name} reaches the pond and wins!", name=name)


def _halted(halt: ev.Halted) -> str:
    if not halt.draw:
        return _("Nobody else can finish.")
    if halt.why == "endless":
        return _("This game would never end. It is a draw.")
    return _("Nobody can move any more. It is a draw.")
