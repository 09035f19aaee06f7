from goose_arcade.engine.house_rules import with_opening, with_picture, with_square
from goose_arcade.engine.rules import PLAIN, Rules, Square


def test_a_square_is_never_both_a_goose_and_something_else():
    goose = with_picture(Rules(squares={9: Square(wait=1)}), 9, "goose")
    assert (goose.geese, goose.squares) == ({9}, {})
    inn = with_picture(goose, 9, "inn")
    assert (inn.geese, inn.squares) == (set(), {9: Square(picture="inn", wait=1)})


def test_a_new_bridge_or_maze_stays_on_the_board():
    assert with_picture(Rules(), 61, "bridge").square(61).go_to == 63
    assert with_picture(Rules(), 2, "maze").square(2).go_to == 0


def test_a_square_made_plain_leaves_no_trace():
    assert with_square(with_picture(Rules(), 5, "well"), 5, PLAIN) == Rules()


def test_an_opening_throw_is_added_and_taken_away():
    opened = with_opening(Rules(), (1, 2), 30)
    assert opened.opening == {(1, 2): 30}
    assert with_opening(opened, (1, 2), None) == Rules()
