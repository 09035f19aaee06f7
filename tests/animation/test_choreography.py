from itertools import combinations
from math import dist
from statistics import fmean

import pytest
from hypothesis import given, reject
from hypothesis import strategies as st

from goose_arcade.animation.acting import places_of
from goose_arcade.animation.choreography import ALL_MISSES, IN_A_TRICK, MEAN_MOVE, SECONDS, beats
from goose_arcade.animation.party_scenes import GAITS
from goose_arcade.animation.spiral import Point, track_of
from goose_arcade.animation.standing_scenes import STANDING_SCENES
from goose_arcade.animation.timeline import Timeline
from goose_arcade.animation.travel_scenes import TRAVEL_SCENES
from goose_arcade.engine.game import Throw, can_join, can_play_on
from goose_arcade.engine.players import COLOURS, Player
from goose_arcade.engine.race import Leave, PlayOn, Race
from goose_arcade.engine.rules import RIDES, THROWS, TRICKS
from goose_arcade.storage.reading import BadFileError
from goose_arcade.storage.rule_folder import BUILT_IN, built_in
from goose_arcade.storage.rule_format import from_data
from tests.engine.generated import built_in_rules, rule_data, seeded, table_sizes
from tests.engine.positions import ANN, FARM, PLAYERS, house, play


def race_of(rules, squares, seed=0):
    return Race.begin(built_in(rules), [Player(c, c) for c in COLOURS[: len(squares)]], seed, squares)


def played(rules, players, seed):
    race = race_of(rules, [0] * players, seed)
    while not race.state.over:
        race = race.then(Throw(race.automatic_dice(race.state.turn)))
    return race


def mean_move(rules, players, pace):
    races = [played(rules, players, seed) for seed in range(12)]
    return fmean(Timeline(race, [step], pace).seconds for race in races for step in race.steps)


@pytest.mark.parametrize("rules", BUILT_IN)
@pytest.mark.parametrize("players", [2, 12])
def test_the_mean_turn_takes_at_most_four_seconds_or_one_and_a_half_when_fast(rules, players):
    assert mean_move(rules, players, "normal") <= 4
    assert mean_move(rules, players, "fast") <= 1.5


def test_the_stated_mean_move_is_true():
    assert mean_move("family", 6, "normal") == pytest.approx(MEAN_MOVE, abs=0.15)


def test_hops_count_on_through_a_bounce():
    race = race_of("family", [61, 0]).then(Throw((1, 2)))
    found = beats(race, race.steps[0])
    assert [beat.scene for beat in found] == ["roll", "hop", "hop", "bounce", "hop", "arrive"]
    assert [beat.sound for beat in found if beat.scene == "hop"] == ["hop-1", "hop-2", "hop-3"]


def shown_to_the_end(race, step):
    move = Timeline(race, [step], "fast")
    move.advance(move.seconds + 0.001)
    return move.state.peons


@seeded(150)
@given(built_in_rules | rule_data(), table_sizes, st.randoms(use_true_random=True))
def test_every_move_ends_on_the_engines_state_whatever_the_rules(rules, seats, chance):
    try:
        rules = from_data(rules) if isinstance(rules, dict) else rules
    except BadFileError:
        reject()
    race = Race.begin(rules, PLAYERS[:seats], 0, [chance.randrange(rules.finish) for _ in range(seats)])
    while len(race.steps) < 60 and (not race.state.over or can_play_on(race.rules, race.state)):
        if race.state.over:
            race = race.then(PlayOn())
        elif chance.random() < 0.1:
            race = race.joined_by(ANN) if can_join(race.state) else race.then(Leave(race.state.racing[0]))
        else:
            race = race.then(Throw(chance.choice(THROWS[race.dice_for(race.state.turn)])))
        if race.steps[-1].events:
            assert shown_to_the_end(race, race.steps[-1]) == race.state.peons


def test_a_wait_stays_in_view_through_an_extra_throw():
    race = play(house({4: {"wait": 2, "throw_again": True}}), [0, 0], "2+2 1+2")
    assert {beat.peons[0].wait for beat in beats(race, race.steps[1])} == {race.state.peons[0].wait} == {2}


def scenes(rules, squares, throws):
    race = play(rules, squares, throws)
    return beats(race, race.steps[-1])


def test_a_goose_sees_its_luck_coming_and_reacts_to_it():
    story = [(beat.scene, beat.fortune) for beat in scenes("family", [40, 50], "1+1")[3:]]
    assert story == [("arrive", "bad"), ("maze", "bad"), ("react", "bad")]


def test_a_rescue_in_passing_is_acted_where_the_rescuer_goes_by():
    rules = house({12: {"hold": True, "rescue": "passing"}}, geese=[10])
    hopped = [(beat.scene, beat.path) for beat in scenes(rules, [9, 11], "1+2 1+2")[1:5]]
    assert hopped == [("hop", (11, 12)), ("free", ()), ("hop", (12, 13)), ("hop", (13, 14))]
    flown = [(beat.scene, beat.path) for beat in scenes(rules, [9, 7], "1+2 1+2")[5:8]]
    assert flown == [("goose", (10, 11, 12)), ("free", ()), ("goose", (12, 13))]


def test_a_goose_squares_own_picture_chooses_its_scene_and_the_toll_comes_first():
    rules = house({3: {"picture": "bridge", "pay": 1}}, geese=[3])
    assert [beat.scene for beat in scenes(rules, [0, 20], "1+2")[4:7]] == ["arrive", "pay", "bridge"]


def test_only_a_new_leader_is_crowned_and_only_once_the_move_has_been_seen():
    race = play("family", [10, 11], "1+2")
    move, wearers = Timeline(race, [race.steps[0]], "normal"), []
    while not move.done:
        wearers.append((move.watched.beat.scene, move.leader))
        move.advance(0.1)
    assert list(dict.fromkeys(wearers)) == [("roll", 1), ("hop", 1), ("arrive", 1), ("crown", None)]
    assert move.moves[0].beat.seat == race.state.leader == 0
    assert "crown" not in [beat.scene for beat in scenes("family", [12, 11], "1+2")]


def test_the_last_hops_to_the_pond_slow_down():
    hops = [beat.seconds for beat in scenes("family", [57, 0], "3+3") if beat.scene == "hop"]
    assert hops[0] == hops[2] < hops[3] < hops[4] < hops[5]


def test_many_missed_turns_pass_quickly():
    race = race_of("simple", [0, *[62] * 11]).then(Throw((1, 2)))
    misses = [beat.seconds for beat in beats(race, race.steps[0]) if beat.scene == "miss"]
    assert len(misses) == 11
    assert sum(misses) == pytest.approx(ALL_MISSES)


def test_a_move_hangs_on_time_and_not_on_frames():
    race = race_of("family", [10, 0]).then(Throw((2, 2)))
    slow, quick = (Timeline(race, [race.steps[0]], "normal") for _ in range(2))
    heard = [beat for _ in range(288) for beat in quick.advance(1 / 144)]
    assert heard == slow.advance(2)
    assert quick.watched.progress == pytest.approx(slow.watched.progress)


@pytest.mark.parametrize("scene", TRAVEL_SCENES)
def test_a_journey_begins_and_ends_on_its_path(scene):
    path = [Point(500, 500)] * 2 if scene == "bounce" else [Point(500, 500), Point(900, 300)]
    assert dist(TRAVEL_SCENES[scene](path, 0).feet, path[0]) < 1
    assert dist(TRAVEL_SCENES[scene](path, 1).feet, path[1]) < 1


def test_every_scene_is_acted_but_for_the_dice_the_pauses_and_a_draw():
    of_the_party = {"ride", "egg", "earn", "photo", *TRICKS, *IN_A_TRICK}
    unacted = {"roll", "read", "arrive", "react", "halt"}
    assert SECONDS.keys() - TRAVEL_SCENES.keys() - STANDING_SCENES.keys() == unacted | of_the_party
    assert GAITS.keys() == set(RIDES)


def test_in_the_farmyard_whoever_throws_stands_at_the_gate():
    race = race_of("family", [0, 12, 0, 0]).then(Throw((3, 3)), Throw((1, 2)))
    assert [places_of(race.rules, race.state)[seat].feet for seat in (2, 3, 0)] == list(FARM.yard[:3])


@pytest.mark.parametrize("rules", ["family", "seaside", "lake", "fair", "garden"])
def test_no_two_squares_overlap(rules):
    track = track_of(built_in(rules))
    assert len(track.centres) == (31 if rules == "garden" else 64)
    assert min(dist(one, other) for one, other in combinations(track.centres, 2)) >= 96 * track.scale


@pytest.mark.parametrize("square", [0, 37])
@pytest.mark.parametrize("crowd", range(2, 13))
def test_geese_that_share_a_square_all_stand_apart(square, crowd):
    standing = FARM.spots(dict.fromkeys(range(crowd), square)).values()
    assert all(dist(one.feet, other.feet) > 0.45 * one.size for one, other in combinations(standing, 2))
