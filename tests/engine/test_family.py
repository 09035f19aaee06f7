from dataclasses import replace

from goose_arcade.engine.family import Family
from goose_arcade.engine.race import Leave, PlayOn
from tests.engine.positions import ANN, BOB, CAT, play, then

COUPLE = Family((ANN, BOB))
ANN_WINS = play("family", [60, 0], "1+2")


def test_games_and_wins_are_counted_for_each_person():
    family = COUPLE.recording("one", ANN_WINS).recording("two", play("family", [0, 60], "1+1 1+2"))
    assert (family.score("Ann"), family.score("Cat")) == ((2, 1), (0, 0))


def test_a_game_counts_once_however_often_it_is_recorded():
    assert COUPLE.recording("one", ANN_WINS).recording("one", ANN_WINS).score("Ann") == (1, 1)


def test_undoing_a_win_undoes_its_record():
    assert COUPLE.recording("one", ANN_WINS).recording("one", ANN_WINS.step_back()) == COUPLE


def test_a_draw_is_a_game_with_no_win():
    assert COUPLE.recording("one", play("dutch", [29, 49], "1+1 1+2")).score("Ann") == (1, 0)


def test_leavers_get_no_record_and_a_stranger_comes_to_the_bench_with_theirs():
    family = COUPLE.recording("one", then(play("family", [0, 0, 60]).then(Leave(0)), "1+1 1+2"))
    assert (list(family.results), family.results["one"][:2], family.bench) == (
        ["one"],
        (("Bob", "Cat"), "Cat"),
        (CAT,),
    )


def test_a_result_is_for_those_who_were_there_at_the_win():
    race = play("family", [60, 0, 0, 0], "1+2").then(PlayOn(), Leave(1))
    assert COUPLE.recording("one", race).score("Bob") == (1, 0)


def test_including_benches_only_the_unknown():
    assert COUPLE.including([replace(ANN, name="ANN"), CAT]) == Family((ANN, BOB), (CAT,))


def test_a_new_name_changes_nothing_else_on_the_bench_or_in_the_lineup():
    family, zoe = COUPLE.recording("one", ANN_WINS), replace(ANN, name="Zoë")
    assert family.edited(zoe) == replace(family, lineup=(zoe, BOB))
    assert family.benched(ANN).edited(zoe) == replace(family, lineup=(BOB,), bench=(zoe,))


def test_the_bench_keeps_a_player_who_comes_back_in_a_free_colour():
    family = COUPLE.benched(BOB).seated(replace(CAT, colour=BOB.colour))
    assert family.bench == (BOB,)
    assert (family.seated(BOB).lineup[2], family.seated(BOB).bench) == (replace(BOB, colour="yellow"), ())


def test_a_choice_made_in_mid_game_is_kept_but_handing_over_is_not():
    family = COUPLE.remembering(ANN, replace(ANN, level="gander", computer="easy", purse=3))
    assert family == Family((replace(ANN, level="gander"), BOB))
    assert COUPLE.including([replace(CAT, computer="easy", purse=3)]).bench == (CAT,)


def test_a_saved_race_gets_todays_names_and_knows_a_namesake_for_the_same_person():
    family = Family((replace(ANN, name="Anne"), replace(BOB, id="another")))
    assert family.recognising(ANN_WINS).players == family.lineup
    assert family.recognising(uncounted := replace(ANN_WINS, counts=False)) == uncounted


def test_a_forgotten_player_leaves_no_trace_and_the_others_keep_their_games():
    family = COUPLE.recording("one", ANN_WINS).forgetting(ANN)
    assert "Ann" not in repr(family)
    assert family.score("Bob") == (1, 0)
