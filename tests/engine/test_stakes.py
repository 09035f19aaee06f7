from goose_arcade.engine.race import Leave, PlayOn
from tests.engine.positions import DAN, house, play, then


def purses(race):
    return [race.purse(seat, race.state) for seat in range(len(race.state.peons))]


def test_everyone_pays_the_ante_before_the_first_throw():
    race = play("stakes", [0, 0, 0])
    assert (race.state.pot, purses(race)) == (3, [19, 19, 19])


def test_the_bridge_and_the_ale_house_take_a_coin():
    state = play("stakes", [4, 8], "1+1 1+2 4+4").state
    assert (state.squares, state.pot) == ((12, 19), 4)


def test_the_winner_takes_the_pot():
    assert purses(play("stakes", [4, 60], "1+1 1+2")) == [18, 22]


def test_a_draw_gives_every_stake_back():
    race = play(house({5: {"hold": True, "pay": 2}, 6: {"hold": True}}, ante=3), [0, 0], "2+3 3+3")
    assert (race.state.pot, purses(race)) == (8, [20, 20])


def test_a_newcomer_pays_the_ante_and_a_leaver_leaves_it():
    assert play("stakes", [0, 0]).joined_by(DAN).then(Leave(0)).state.pot == 3


def test_nobody_pays_once_the_pot_is_won():
    race = then(play("stakes", [60, 4, 0], "1+2").then(PlayOn()), "1+1")
    assert (race.state.squares[1], purses(race)) == (12, [22, 19, 19])


def test_purses_carry_over_to_the_rematch():
    rematch = play("stakes", [60, 0], "1+2").rematch(2)
    assert [(player.name, player.purse) for player in rematch.players] == [("Bob", 19), ("Ann", 21)]
