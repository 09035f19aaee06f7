"""Awards and moments in words. An award states a fact and compares nobody, so it holds for all who get it."""

from goose_arcade.engine.awards import Award
from goose_arcade.engine.deeds import Deed
from goose_arcade.engine.moments import Thrill
from goose_arcade.engine.stickers import Record
from goose_arcade.language.catalogue import _, ngettext


def award_title(deed: Deed) -> str:
    titles: dict[Deed, str] = {
        "comeback": _("Great comeback"), "rescuer": _("Lifesaver"), "death": _("Brave heart"),
        "opening": _("Flying start"), "well": _("Deep diver"), "jail": _("Jailbird"), "maze": _("Explorer"),
        "inn": _("Sleepyhead"), "bridge": _("Bridge hopper"), "flight": _("High flyer"),
        "bumped": _("Bouncy ball"), "bumper": _("Bumper car"), "overshot": _("No brakes"),
        "close": _("Nearly there"), "led": _("Front runner"), "latecomer": _("Surprise guest"),
        "sixes": _("Super sixes"), "ones": _("Tiptoes"), "again": _("Encore"), "paid": _("Big spender"),
        "waited": _("Patient goose"), "doubles": _("Seeing double"), "sevens": _("Lucky seven"),
        "leap": _("Long legs"), "forward": _("Full steam ahead"), "company": _("Good company"),
        "home": _("Barn keeper"), "watched": _("Cheerleader"), "no-well": _("Dry feet"),
        "no-death": _("Lucky feather"), "no-maze": _("Pathfinder"), "no-jail": _("Good as gold"),
        "no-inn": _("Wide awake"), "unbumped": _("Unruffled"), "sport": _("Good sport"),
        "first": _("Early bird"), "hops": _("Happy hopper"), "stairs": _("Stair climber"),
        "odd": _("Odd bird"), "even": _("Even keel"), "nests": _("Egg hunter"), "cracked": _("Egg cracker"),
        "whale": _("Whale waker"), "washed": _("Wave rider"), "snowball": _("Snowballer"),
        "chilled": _("Cool customer"), "traded": _("Place trader"), "outfoxed": _("Dizzy goose"),
        "photo": _("Photo finish"), "rides": _("Hitchhiker"),
    }  # fmt: skip
    return titles[deed]


def award_reason(award: Award) -> str:
    """What it was given for, to stand under the player's name."""
    deed, n = award
    reasons: dict[Deed, str] = {
        "comeback": ngettext(
            "Took the lead from {count} square behind", "Took the lead from {count} squares behind", n
        ),
        "rescuer": ngettext("Made {count} daring rescue", "Made {count} daring rescues", n),
        "death": _("Met Death and lived to honk about it"),
        "opening": _("Threw a lucky opening"),
        "well": _("Went to see the bottom of the well"),
        "jail": _("Saw the jail from the inside"),
        "maze": _("Took the long way through the maze"),
        "inn": _("Tried the beds at the inn"),
        "bridge": _("Enjoyed the view from the bridge"),
        "flight": ngettext("Flew {count} square in one throw", "Flew {count} squares in one throw", n),
        "bumped": ngettext("Took {count} bump and kept smiling", "Took {count} bumps and kept smiling", n),
        "bumper": ngettext("Handed out {count} bump", "Handed out {count} bumps", n),
        "overshot": ngettext(
            "Had {count} throw too big for the pond", "Had {count} throws too big for the pond", n
        ),
        "close": ngettext("Only {count} square from the pond", "Only {count} squares from the pond", n),
        "led": ngettext("Led the race for {count} throw", "Led the race for {count} throws", n),
        "latecomer": _("Joined in when the race was on"),
        "sixes": ngettext("Threw {count} double six", "Threw {count} double sixes", n),
        "ones": ngettext("Threw {count} double one", "Threw {count} double ones", n),
        "again": ngettext("Earned {count} extra throw", "Earned {count} extra throws", n),
        "paid": ngettext("Paid {count} coin on the way", "Paid {count} coins on the way", n),
        "waited": ngettext("Sat out {count} turn", "Sat out {count} turns", n),
        "doubles": ngettext("Threw {count} double", "Threw {count} doubles", n),
        "sevens": ngettext("Threw {count} seven", "Threw {count} sevens", n),
        "leap": ngettext("Gained {count} square in one throw", "Gained {count} squares in one throw", n),
        "first": _("Made the very first throw"),
        "hops": ngettext("Made {count} hop", "Made {count} hops", n),
        "stairs": ngettext(
            "Had {count} throw with the dice one apart", "Had {count} throws with the dice one apart", n
        ),
        "odd": ngettext("Threw {count} odd total", "Threw {count} odd totals", n),
        "even": ngettext("Threw {count} even total", "Threw {count} even totals", n),
        "forward": _("Never took a step back"),
        "company": _("Shared a square at the end"),
        "home": _("Was minding the barn at the end"),
        "watched": _("Let the others do the throwing"),
        "no-well": _("Never fell in the well"),
        "no-death": _("Never met Death"),
        "no-maze": _("Never got lost in the maze"),
        "no-jail": _("Never went to jail"),
        "no-inn": _("Never slept at the inn"),
        "unbumped": _("Was never bumped"),
        "nests": ngettext("Found {count} egg", "Found {count} eggs", n),
        "cracked": ngettext("Cracked {count} egg", "Cracked {count} eggs", n),
        "whale": ngettext("Woke {count} whale", "Woke {count} whales", n),
        "washed": ngettext("Was caught by {count} wave", "Was caught by {count} waves", n),
        "snowball": ngettext("Threw {count} snowball", "Threw {count} snowballs", n),
        "chilled": ngettext("Was hit by {count} snowball", "Was hit by {count} snowballs", n),
        "traded": _("Rode a carousel into a better place"),
        "outfoxed": _("Was whirled back by a carousel"),
        "photo": _("Reached the pond in a photo finish"),
        "rides": ngettext("Took {count} ride", "Took {count} rides", n),
        "sport": _("Stayed to the very end"),
    }
    return reasons[deed]


def moment_title(thrill: Thrill) -> str:
    titles: dict[Thrill, str] = {
        "win": _("The winning throw"), "place": _("Into the pond"), "draw": _("The last throw"),
        "rescue": _("The rescue"), "bump": _("The big bump"), "fall": _("The setback"),
        "trap": _("Bad luck"), "overshoot": _("Too far!"), "opening": _("Flying start"),
        "flight": _("The flight"), "shortcut": _("The shortcut"), "lead": _("Into the lead"),
        "again": _("Encore"), "hop": _("Hop, hop!"), "leap": _("Leapfrog!"), "escape": _("The escape"),
        "forfeit": _("The forfeit"), "wave": _("The wave"), "snowball": _("The snowball"),
        "trade": _("The carousel"),
    }  # fmt: skip
    return titles[thrill]


def record_title(record: Record) -> str:
    titles: dict[Record, str] = {
        "quickest": _("Quickest win"), "leap": _("Longest leap"), "comeback": _("Greatest comeback"),
        "wave": _("Biggest wave"), "nests": _("Most eggs"),
    }  # fmt: skip
    return titles[record]


def record_reason(record: Record, n: int) -> str:
    if record == "quickest":
        return ngettext("Won in {count} throw", "Won in {count} throws", n)
    if record == "wave":
        return ngettext("Washed away {count} goose", "Washed away {count} geese", n)
    return award_reason(Award(record, n))
