"""The game being played."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from goose_arcade.engine import cup, game, rounds
from goose_arcade.engine.cards import Quiz
from goose_arcade.engine.cup import Cup
from goose_arcade.engine.game import IllegalMoveError
from goose_arcade.engine.players import COLOURS, Player, Refusal, name_refusal, named, tidy, without
from goose_arcade.engine.quiz import carried_on
from goose_arcade.engine.race import Leave, PlayOn, Race
from goose_arcade.engine.rules import FEWEST_PLAYERS, MOST_PLAYERS, Rules
from goose_arcade.engine.stickers import Feat, Record
from goose_arcade.engine.turns import Method
from goose_arcade.session.changes import (
    PlayerChanged,
)
from goose_arcade.session.live_race import LiveRace
from goose_arcade.session.options import turn_options
from goose_arcade.storage.stored_files import StoredFiles


class Session(LiveRace):
    """A race with all that goes on round it: who comes and goes, and what follows its end."""

    def __init__(
        self, files: StoredFiles, race: Race, saved_as: str | None = None, *, counts: bool = True
    ) -> None:
        super().__init__(files, race, saved_as, counts=counts)
        self._resumed = self.race if saved_as else None
        self._followers: list[Callable[[Session], object]] = []

    @classmethod
    def begin(
        cls,
        files: StoredFiles,
        rules: Rules,
        players: Sequence[Player],
        seed: int,
        *,
        together: bool | None = None,
        races: int | None = None,
        counts: bool = True,
    ) -> Session:
        """Begin a game: in turns or `together`, and as one race or a cup of several `races`.

        What is not given is as the settings and flags have it.
        """
        together = files.settings.now.together if together is None else together
        races = files.settings.now.races if races is None else races
        tour = files.chosen_tour() if (rules,) == files.chosen_tour()[:1] else ()
        race = Race.begin(rules, players, seed, together=together).opening_a_cup(races, tour)
        decks = files.chosen_decks(() if together else [player.deck for player in players])
        quiz = Quiz(decks, seed, dict.fromkeys(decks, 0)) if decks else None
        return cls(files, replace(race, quiz=quiz), counts=counts)

    @property
    def can_be_continued(self) -> bool:
        """Whether there is something to come back to: the game has begun, and has not ended."""
        return not self._kept.is_unbegun and (self.has_next_race or not self.race.state.over)

    def follow(self, follower: Callable[[Session], object]) -> None:
        """Call this now with this session, and later with that of each further race of its cup."""
        self._followers.append(follower)
        follower(self)

    # Coming and going

    @property
    def company(self) -> tuple[Player, ...]:
        """Those who are in this race, or wait to join."""
        return (*self.race.present, *self.race.waiting)

    @property
    def has_room(self) -> bool:
        """Whether someone can join, if need be the next race."""
        return len(self.race.company) < MOST_PLAYERS

    @property
    def can_join(self) -> bool:
        """Whether someone can join this very race."""
        return game.can_join(self.race.state) and self.has_room

    @property
    def bench(self) -> tuple[Player, ...]:
        """Those whom the family knows or who have left, and who are not in this race."""
        people = self._files.family.now.people
        left = {player.id: replace(player, computer=None) for player in without(self.players, people)}
        return without((*people, *left.values()), self.company)

    def seat_of(self, id: str) -> int | None:
        """None for someone who has left, or has yet to join."""
        return next((seat for seat in self.race.state.present if self.players[seat].id == id), None)

    def refusal(self, name: str) -> Refusal | None:
        """Why nobody can `join` under this name, or None if they can."""
        return name_refusal(name, self.company) or (None if self.has_room else "full")

    def can_leave(self, seat: int) -> bool:
        """Before the first throw two must stay, or the other would win a game that was never played."""
        state = self.race.state
        return game.can_leave(state, seat) and (state.throws > 0 or len(state.racing) > FEWEST_PLAYERS)

    def join(self, name: str, *, at_once: bool = True) -> Player:
        """Seat someone on Start. If the family knows them, they come with their colour and level.

        Unless it is `at_once`, they wait until no throw is being made. After a win they wait for the next
        race. Raises `IllegalMoveError` if there is a `refusal`.
        """
        if self.refusal(name):
            raise IllegalMoveError(f"{name!r} cannot join now")
        player = named(name, self.bench) or Player(tidy(name), COLOURS[0])
        race = replace(self.race, coming=(*self.race.waiting, player), going=self.race.going - {player.id})
        self._play(race.with_newcomers() if at_once else race)
        return next(other for other in self.company if other.id == player.id)

    def sit_out(self, player: Player) -> bool:
        """Someone stops waiting to join, or will not play the next race. False if that race needs them."""
        race = replace(self.race, coming=without(self.race.coming, [player]))
        if self.seat_of(player.id) is not None:
            race = replace(race, going=race.going | {player.id})
        if allowed := bool(without([player], race.company)):
            self._keep(race)
        return allowed

    def stay(self, player: Player) -> None:
        """Someone who meant to sit the next race out will play after all, if there is room."""
        if player.id in self.race.going and self.has_room:
            self._keep(replace(self.race, going=self.race.going - {player.id}))

    def leave(self, seat: int) -> None:
        """Take a seat out of the race. Raises `IllegalMoveError` unless `can_leave`."""
        if not self.can_leave(seat):
            raise IllegalMoveError(f"seat {seat} cannot leave now")
        self._play(rounds.play_declared(self.race.then(Leave(seat))))

    def change_player(self, seat: int, player: Player) -> None:
        """The family remembers what lasts, unless this game stays out of its records."""
        before = self.players[seat]
        self._keep(self.race.with_player(seat, player))
        if self.race.counts:
            self._files.family.change(lambda family: family.remembering(before, self.players[seat]))
        self._tell(PlayerChanged(seat))

    def rename(self, seat: int, name: str) -> None:
        """Correct someone's name. If it is the name of someone on the bench, it was they who played."""
        player, known = self.players[seat], named(name, without(self.bench, self.players))
        if known and self.race.counts:
            self.change_player(seat, replace(player, id=known.id, name=known.name))
            self._kept.give_results(player, known)
        else:
            self.change_player(seat, replace(player, name=tidy(name)))

    # The end

    @property
    def new_stickers(self) -> dict[int, list[str]]:
        """By seat, those that this race has added to an album."""
        before, now = self._kept.family_before, self._files.family.now
        ids = {seat: self.players[seat].id for seat in self.race.state.present}
        return {seat: sorted(now.album(id) - before.album(id)) for seat, id in ids.items()}

    @property
    def new_records(self) -> dict[Record, Feat]:
        before = self._kept.family_before.records
        return {
            name: feat for name, feat in self._files.family.now.records.items() if feat != before.get(name)
        }

    @property
    def can_play_on(self) -> bool:
        return game.can_play_on(self.race.rules, self.race.state)

    def play_on(self) -> None:
        """After a win, let the others race for second and third place."""
        self._play(self.race.then(PlayOn()))

    @property
    def cup(self) -> Cup | None:
        """How the cup stands. None for a single race."""
        return Cup.of(self.race)

    @property
    def has_next_race(self) -> bool:
        """Whether this race is over and its cup is not."""
        return cup.has_next_race(self.race)

    @property
    def continues_between_races(self) -> bool:
        """Whether this is a cup that was left after a race, and has not changed since it was resumed."""
        return self.race is self._resumed and self.race.cup_race is not None and self.race.state.over

    @property
    def spins_faster_next(self) -> Player | None:
        """Whoever will spin faster in the next race for leading the cup, if anybody really will."""
        if not self.has_next_race:
            return None
        race, options = cup.next_race(self.race, seed=0), turn_options(self._files.settings, self.race)
        leader = cup.leader_going_in(race)
        if leader is None or not Method.of(race, leader, options).handicapped:
            return None
        return race.players[leader]

    def next_race(self, seed: int) -> Session:
        """The cup's next race, which takes over this one's save and its followers, but no listeners."""
        race = replace(cup.next_race(self.race, seed), quiz=carried_on(self.race))
        session = Session(self._files, race, self._kept.hand_on())
        session._kept.save()
        for follower in self._followers:
            session.follow(follower)
        return session

    def rematch(self, seed: int) -> Session:
        """A new race, or a new cup, for the same players, with their purses as they are."""
        return Session(self._files, replace(self.race.rematch(seed), quiz=carried_on(self.race)))

    def end(self) -> None:
        """The podium or the trophy has been seen. The save goes once the result is on the disk."""
        self._kept.end()

    def put_away(self) -> None:
        """Drop the save of a game that never began. A later change saves it again."""
        self._kept.put_away()
