from goose_arcade.session.changes import Honked


def honks_heard(session):
    heard = []
    session.listen(lambda change: isinstance(change, Honked) and heard.append(change))
    return heard


def test_twelve_drumming_children_are_heard_twice_a_second_and_all_get_to_flap(begin):
    session = begin(*[0] * 12, wait_for_press=True)
    heard, race = honks_heard(session), session.race
    for _ in range(90):
        for seat in range(12):
            session.honk(seat)
        session.advance(0.1)
    assert 12 <= sum(honk.aloud for honk in heard) <= 2 * 9
    assert {honk.seat for honk in heard} == set(range(12))
    assert session.race is race


def test_honks_can_be_switched_off(begin):
    session = begin(0, 0, honks=False)
    heard = honks_heard(session)
    assert not session.honk(1)
    assert not heard
