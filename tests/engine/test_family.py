from dataclasses import replace

from goose_arcade.engine.family import Family
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Leave, PlayOn
from tests.engine.positions import ANN, BOB, CAT, play, then

COUPLE = Family((ANN, BOB))
ANN_WINS = play("family", [60, 0], "1+2")


def test_games_and_wins_are_counted_by_name():
    family = COUPLE.recording("one", ANN_WINS).recording("two", play("family", [0, 60], "1+1 1+2"))
    assert (family.score("ANN"), family.score("Cat")) == ((2, 1), (0, 0))


def test_a_game_counts_once_however_often_it_is_recorded():
    assert COUPLE.recording("one", ANN_WINS).recording("one", ANN_WINS).score("Ann") == (1, 1)


def test_undoing_a_win_undoes_its_record():
    assert COUPLE.recording("one", ANN_WINS).recording("one", ANN_WINS.undo()) == COUPLE


def test_a_draw_is_a_game_with_no_win():
    assert COUPLE.recording("one", play("dutch", [29, 49], "1+1 1+2")).score("Ann") == (1, 0)


def test_strangers_and_leavers_get_no_record():
    family = COUPLE.recording("one", then(play("family", [0, 0, 60]).then(Leave(0)), "1+1 1+2"))
    assert family.results == {"one": (("Bob",), None)}


def test_a_result_is_for_those_who_were_there_at_the_win():
    race = play("family", [60, 0, 0, 0], "1+2").then(PlayOn(), Leave(1))
    assert COUPLE.recording("one", race).score("Bob") == (1, 0)


def test_including_benches_only_the_unknown():
    assert COUPLE.including([replace(ANN, name="ANN"), CAT]) == Family((ANN, BOB), (CAT,))


def test_a_correction_on_the_bench_leaves_no_misspelt_name():
    misspelt = COUPLE.benched(replace(CAT, name="Cta"))
    assert misspelt.corrected("Cta", CAT).bench == (CAT,)
    assert misspelt.corrected("Cta", ANN) == COUPLE


def test_a_correction_never_seats_one_name_twice():
    assert Family((ANN, BOB, CAT)).corrected("Cat", ANN) == COUPLE


def test_a_correction_of_case_keeps_the_person_and_their_games():
    family = COUPLE.recording("one", ANN_WINS).benched(ANN).corrected("Ann", replace(ANN, name="ANN"))
    assert ([player.name for player in family.bench], family.score("ANN")) == (["ANN"], (1, 1))


def test_the_bench_keeps_a_player_who_comes_back_in_a_free_colour():
    family = COUPLE.benched(BOB).seated(replace(CAT, colour=BOB.colour))
    assert family.bench == (BOB,)
    assert (family.seated(BOB).lineup[2], family.seated(BOB).bench) == (Player("Bob", "yellow"), ())


def test_a_new_name_benches_the_old_one_only_if_it_has_played():
    zoe = replace(ANN, name="Zoë")
    assert COUPLE.edited(0, zoe).bench == ()
    assert COUPLE.recording("one", ANN_WINS).edited(0, zoe).bench == (ANN,)


def test_a_choice_made_in_mid_game_is_kept_but_handing_over_is_not():
    family = COUPLE.remembering(replace(ANN, level="gander", computer="easy")).remembering(CAT)
    assert (family.lineup[0], family.bench) == (replace(ANN, level="gander"), (CAT,))


def test_a_forgotten_player_leaves_no_trace_and_the_others_keep_their_games():
    family = COUPLE.recording("one", ANN_WINS).forgetting(ANN)
    assert "Ann" not in repr(family)
    assert family.score("Bob") == (1, 0)
