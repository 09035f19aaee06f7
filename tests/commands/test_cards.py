import json


def test_cards_come_in_the_files_order_and_rows_left_out_go_to_standard_error(run, tmp_path):
    (path := tmp_path / "pond.csv").write_text("goose,Gans\nnest\n2 + 2,4,5,3\n")
    status, out, err = run(["cards", str(path), "--json"])
    assert (status, err) == (0, "Row 2: It has no right answer.\n")
    assert list(map(json.loads, out.splitlines())) == [
        {"question": "goose", "right": ["Gans"], "wrong": []},
        {"question": "2 + 2", "right": ["4"], "wrong": ["5", "3"]},
    ]
    assert run(["cards", str(path)]).out == "goose → Gans\n2 + 2 → 4 (5 / 3)\n"


def test_a_file_with_no_usable_card_gives_status_two(run, tmp_path):
    (path := tmp_path / "list.txt").write_text("milk\neggs\n")
    status, out, err = run(["cards", str(path)])
    assert (status, out) == (2, "")
    assert "Row 2: It has no right answer." in err and "list.txt has no card" in err


def test_a_deck_is_found_by_its_name_in_the_folder(run, tmp_path):
    (tmp_path / "decks").mkdir()
    (tmp_path / "decks/Pond.csv").write_text("goose,Gans,Ente\n")
    assert run("cards pond").out == "goose → Gans (Ente)\n"
    status, _, err = run("cards lake")
    assert status == 2 and "no deck or file “lake”" in err
