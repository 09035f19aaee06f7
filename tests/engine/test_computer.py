from goose_arcade.engine.computer import planned_presses
from goose_arcade.engine.players import Player
from goose_arcade.engine.race import Race
from goose_arcade.engine.reels import Reels
from goose_arcade.engine.rules import Rules


def wins_from_51(strength):
    wins = 0
    for seed in range(200):
        race = Race.begin(Rules(), [Player("Ann", "red"), Player("Bob", "blue")], seed, [51, 0])
        presses = planned_presses(race, "goose", strength, wild=False, seat=0)
        reels = Reels("goose", race.chance("reels", 0))
        assert presses[0] < presses[1]
        wins += all(reel.strip[round(press)] == 6 for reel, press in zip(reels, presses, strict=True))
    return wins


def test_a_stronger_computer_hits_the_winning_throw_more_often():
    assert 200 / 36 < wins_from_51("easy") < wins_from_51("fair") < wins_from_51("sharp") < 200
