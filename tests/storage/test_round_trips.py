"""Whatever can be written reads back equal."""

from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

from hypothesis import example, given
from hypothesis import strategies as st

from goose_arcade.engine.players import tidy
from goose_arcade.engine.rules import Square
from goose_arcade.session import Lineup, Session
from goose_arcade.storage.rule_folder import built_in
from goose_arcade.storage.stored_files import StoredFiles
from tests.engine.generated import seeded

# Marks that change places, letters that join across what is invisible, and bytes that look like Mac Roman.
AWKWARD = "a =\u00ad\u0301\u0338\u0344\u054f\u0915\u093c\u094d"
AWKWARD += "\u0f71\u0f72\u0f73\u1100\u1161\u200b\u200d\u3164\udce9"
texts = st.text(st.sampled_from(AWKWARD) | st.characters(), max_size=24)
long_names = st.builds("{}{}".format, st.integers(12, 15).map("x".__mul__), st.text(AWKWARD, max_size=6))


@seeded(150)
@given(names=st.lists(texts | long_names, max_size=4), words=texts)
@example(names=["LiՏa"], words="")
@example(names=["Abcdefghijklmno\u0f71\u094d\u00ad\u0f72\u0915"], words="")
def test_the_family_a_save_and_the_settings_read_back_equal(tmp_path, names, words):
    files = StoredFiles(Path(mkdtemp(dir=tmp_path)), {})
    lineup = Lineup(files)
    lineup.fill_up()
    for name in names:
        if not lineup.refusal(name):
            lineup.join(name)
    squares = {3: Square(name=tidy(words), forfeit=tidy(words))}
    rules = replace(built_in("simple"), name=tidy(words), squares=squares)
    session = Session.begin(files, rules, lineup.players, 1)
    session.throw(0, (4, 5))
    files.settings.change(rules=f"{words}.toml", monitor=words)
    later = StoredFiles(files.folder, {})
    assert (later.family.now, later.settings.now) == (files.family.now, files.settings.now)
    assert ([save.race for save in later.saves.newest_first()], later.disk.notices) == ([session.race], [])
