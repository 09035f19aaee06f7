"""Decks as teachers bring them. Every sample is our own."""

import csv
import io
import zipfile
from datetime import date

import pytest
from odf.opendocument import OpenDocumentSpreadsheet
from odf.table import Table, TableCell, TableRow
from odf.text import P
from openpyxl import Workbook

from goose_arcade.engine.cards import MOST_CARDS, Card
from goose_arcade.language.catalogue import languages, speaking
from goose_arcade.language.ready_decks import KINDS, ready_deck
from goose_arcade.storage.decks.folder import DeckFolder, NoCardsError, read_file
from goose_arcade.storage.reading import BadFileError

CARDS = (
    Card("Wer brütet im Schilf, ganz früh?", ("die Gänse",), ("die Kühe", "die Bären; die großen")),
    Card("6 × 7", ("42",), ("36", "48")),
    Card('Was heißt "Küken"?', ("chick",), ("cake", "kitchen")),
)
PLAIN = [[card.question, *card.right, *card.wrong] for card in CARDS]
OPTIONS = [[card.wrong[0], *card.right, card.wrong[1], ""] for card in CARDS]
NUMBERED = [[at + 1, card.question, *OPTIONS[at], 20, 2] for at, card in enumerate(CARDS)]
LAYOUTS = {
    "plain": PLAIN,
    "headed": [["Question", "Right answer", "Wrong 1", "Wrong 2"], *PLAIN],
    "gimkit": [
        ["Our quiz for Friday"],
        [
            "Question",
            "Correct Answer",
            *(f"Incorrect Answer {n}{' (Optional)' * (n > 1)}" for n in (1, 2, 3)),
        ],
        *PLAIN,
    ],
    "blooket": [
        ["Pond\nquiz"],
        [
            *["Question #", "Question Text", "Answer 1", "Answer 2", "Answer 3\n(Optional)", "Answer 4"],
            *["Time Limit (sec)\n(at most 300)", "Correct Answer(s)\n(by number)"],
        ],
        *NUMBERED,
    ],
    "blooket with no header": NUMBERED,
    "kahoot": [
        *[["", f"Step {step} of filling this in."] for step in range(7)],
        [
            *["", "Question - be brief", *(f"Answer {n} - be brief" for n in (1, 2, 3, 4))],
            *["Time limit (sec) – a number", "Correct answer(s) - one or more"],
        ],
        *[[*row[:-1], "2.0"] for row in NUMBERED],
        [4],
        [5],
    ],
    "own": [
        ["Topic", "Question", "A", "B", "C", "Correct Answer", "Notes"],
        *[["pond", card.question, *OPTIONS[at][:3], *card.right, "easy"] for at, card in enumerate(CARDS)],
    ],
}


def text_of(rows, separator=",", ending="\n"):
    csv.writer(text := io.StringIO(), delimiter=separator, lineterminator=ending).writerows(rows)
    return text.getvalue()


def as_typed(cell):
    """A spreadsheet makes a number of whatever looks like one."""
    return int(cell) if isinstance(cell, str) and cell.isdigit() else cell


def xlsx(rows):
    book = Workbook()
    for row in rows:
        book.active.append([None if cell == "" else as_typed(cell) for cell in row])
    book.save(data := io.BytesIO())
    return data.getvalue()


def ods(rows):
    book, table = OpenDocumentSpreadsheet(), Table(name="Cards")
    for row in rows:
        table.addElement(line := TableRow())
        for cell in map(as_typed, row):
            kinds = {
                int: {"valuetype": "float", "value": cell},
                date: {"valuetype": "date", "datevalue": cell},
            }
            if isinstance(cell, tuple):
                kinds[str], cell = {"valuetype": cell[0], "value": cell[1]}, cell[2]
            line.addElement(written := TableCell(**kinds.get(type(cell), {"valuetype": "string"})))
            for part in str(cell).split("\n"):
                written.addElement(P(text=part))
    book.spreadsheet.addElement(table)
    book.write(data := io.BytesIO())
    return data.getvalue()


SAVED = {
    "commas": lambda rows: text_of(rows).encode(),
    "semicolons from Excel": lambda rows: text_of(rows, ";", "\r\n").encode("cp1252"),
    "tabs in UTF-16": lambda rows: text_of(rows, "\t", "\r\n").encode("utf-16"),
    "with a mark": lambda rows: text_of(rows).encode("utf-8-sig"),
    "with gaps": lambda rows: text_of([one for row in rows for one in ([""] * 3, [*row, "", ""])]).encode(),
    "xlsx": xlsx,
    "ods": ods,
}


@pytest.fixture
def read(tmp_path):
    def read(data):
        (path := tmp_path / "deck.csv").write_bytes(data.encode() if isinstance(data, str) else data)
        return read_file(path)

    return read


@pytest.mark.parametrize("saved", SAVED)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_same_cards_however_it_is_saved(read, layout, saved):
    assert read(SAVED[saved](LAYOUTS[layout])) == (CARDS, ())


@pytest.mark.parametrize(
    "header",
    [
        "Frage;Richtige Antwort;Falsche Antwort 1;Falsche Antwort 2",
        "Vraag;Goed antwoord;Fout 1;Fout 2",
        "Question;Bonne réponse;Mauvaise réponse 1;Mauvaise réponse 2",
        "PREGUNTA;Respuesta correcta;Incorrecta 1;Incorrecta 2",
        "Domanda;Risposta esatta;Risposta errata 1;Risposta errata 2",
    ],
)
def test_headings_may_be_in_any_of_our_languages(read, header):
    assert read(f"{header}\n{text_of(PLAIN, ';')}") == (CARDS, ())


@pytest.mark.parametrize("before", ["", "#separator:tab\n#html:false\n"], ids=["quizlet", "anki"])
def test_terms_and_meanings_keep_their_commas_and_quotation_marks(read, before):
    assert read(f'{before}goose\tGans, die\n"Honk" said\tsagte, "Tut"\nأوزة\t鹅\n').cards == (
        Card("goose", ("Gans, die",)),
        Card('"Honk" said', ('sagte, "Tut"',)),
        Card("أوزة", ("鹅",)),
    )


@pytest.mark.parametrize("book", [xlsx, ods])
def test_numbers_and_dates_stay_as_the_spreadsheet_shows_them(read, book):
    assert read(book([["When?", date(1969, 7, 20), 42]])).cards == (Card("When?", ("1969-07-20",), ("42",)),)


SHOWN = [
    (0.5, "0%", "50%"),
    (1, "0%", "100%"),
    (0.5, "#%", "50%"),
    (1e-5, "0.000%", "0.001%"),
    (0.125, "0%", "13%"),
    (0.075, "0.0%", "7.5%"),
    (-0.07, "0.00%", "-7.00%"),
    (5, '0"%"', "5%"),
    (2.5, '"$"#,##0.00', "$2.50"),
    (1234, '"$"#,##0_);[Red]\\("$"#,##0\\)', "$1,234"),
    (3, "#,##0.00\\ [$€-407]", "3.00 €"),
    (2.5, '_("$"* #,##0.00_);_("$"* \\(#,##0.00\\);_("$"* "-"??_);_(@_)', "$2.50"),
    (12, '0 "<cm>"', "12 <cm>"),
    (3.14159, "0.00", "3.14"),
    (0.75, "# ?/?", "3/4"),
    (4 / 3, "# ?/?", "1 1/3"),
    (5 / 12, "# ??/??", "5/12"),
    (1.5, "?/4", "6/4"),
    (2, "0.0", "2"),
    (0.25, "General", "0.25"),
]


def formatted(value, code):
    book = Workbook()
    book.active.append(["How much?", value, "none"])
    book.active["B1"].number_format = code
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(("value", "code", "shown"), SHOWN)
def test_a_number_reads_as_its_format_shows_it(read, value, code, shown):
    assert read(formatted(value, code)).cards == (Card("How much?", (shown,), ("none",)),)


@pytest.mark.parametrize(("code", "shown"), [("General", "1234,5"), ('#,##0.00 "€"', "1.234,50 €")])
def test_decimals_are_written_as_the_language_writes_them(read, code, shown):
    with speaking("de"):
        assert read(formatted(1234.5, code)).cards[0].right == (shown,)


@pytest.mark.parametrize(
    ("kind", "shown"), [("percentage", "50 %"), ("currency", "0,50 €"), ("float", "1/2")]
)
def test_a_number_in_an_ods_reads_as_it_shows(read, kind, shown):
    data = ods([["How much?", (kind, 0.5, shown), "none"]])
    assert read(data).cards == (Card("How much?", (shown,), ("none",)),)


def test_a_heading_of_ones_own_over_the_right_answers_makes_no_card(read):
    assert read(text_of([["Question", "Capital", "Wrong 1", "Wrong 2"], *PLAIN])) == (CARDS, ())


def test_a_column_of_wrong_answers_is_never_taken_for_the_right_ones(read):
    with pytest.raises(NoCardsError, match="Row 2: It has no right answer"):
        read(text_of([["Question", "Wrong 1", "Wrong 2", "Wrong 3"], *PLAIN]))


def test_a_line_break_in_a_cell_is_a_space(read):
    assert read('"Two\r\nlines",a,b').cards == (Card("Two lines", ("a",), ("b",)),)


def test_several_answers_can_be_right_and_typed_ones_are_spellings(read):
    rows = [
        [1, "Birds?", "goose", "cow", "duck", "", 20, "1,3"],
        [2, "Hue?", "grey", "gray", "", "", 20, "", "typing"],
    ]
    assert read(text_of(rows)).cards == (
        Card("Birds?", ("goose", "duck"), ("cow",)),
        Card("Hue?", ("grey", "gray")),
    )


def test_a_number_that_could_be_a_place_or_an_answer_follows_the_rest_of_the_file(read):
    header, doubtful = "Question,A,B,C,Correct\n", "1+1,2,3,4,2\n"
    assert read(header + doubtful + "5+5,9,10,11,10\n").cards[0].right == ("2",)
    assert read(header + doubtful + "5+5,9,10,11,2\n").cards[0].right == ("3",)
    with pytest.raises(NoCardsError, match="Row 2: It is unclear which answer “2” means"):
        read(header + doubtful)


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (",a,b,a", "It has no question."),
        ("Q,a,b,", "It has no right answer."),
        ("Q,x,y,z", "It is unclear which answer “z” means."),
        ("Q,x,y,3", "It is unclear which answer “3” means."),
        (f"{'q' * 201},x,y,x", "Its question has more than 200 letters."),
        (f"Q,x,{'y' * 81},x", "An answer has more than 80 letters."),
    ],
)
def test_a_row_that_cannot_be_used_is_listed_with_its_number_and_cause(read, row, cause):
    longest = f"{'é' * 200},yes,{'n' * 80},yes"
    reading = read(f"Question,Option 1,Option 2,Correct\n\n{row}\n{longest}\n")
    assert (len(reading.cards), reading.left_out) == (1, ((3, cause),))


def test_a_lone_card_has_nothing_to_borrow(read):
    with pytest.raises(NoCardsError, match="no other card can lend one"):
        read("goose,Gans\n")


def zipped(**parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as book:
        for name, part in parts.items():
            book.writestr(name, part)
    return data.getvalue()


def with_a_far_cell():
    book = Workbook()
    book.active["A1"], book.active["XFD1000000"] = "near", "far"
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (lambda: b"a,b\n" * 1_400_000, "larger than 5 MB"),
        (lambda: "".join(f"q{n},a{n}\n" for n in range(MOST_CARDS + 1)), "more than 5000 cards"),
        (lambda: b"a,b\n" * 1_200_000, "more than 5000 cards"),
        (lambda: zipped(sheet=bytes(51 * 1024 * 1024)), "unpacks to more than 50 MB"),
        (with_a_far_cell, "unpacks to more than 50 MB"),
        (lambda: zipped(letter="Dear class"), "no spreadsheet or text"),
        (lambda: xlsx(PLAIN)[:900], "no spreadsheet or text"),
        (lambda: b"%PDF-1.7\n", "no spreadsheet or text"),
        (lambda: b"", "no card that can be used"),
    ],
)
def test_what_is_too_large_or_no_deck_is_refused_by_name(read, data, cause):
    with pytest.raises(BadFileError, match=rf"deck\.csv.*{cause}"):
        read(data())


def test_the_largest_deck_is_read_whole(read):
    assert len(read("".join(f"q{n},a{n}\n" for n in range(MOST_CARDS))).cards) == MOST_CARDS


def test_keeping_a_deck_overwrites_none_and_keeps_the_same_one_once(tmp_path):
    folder = DeckFolder(tmp_path / "decks")
    keys = [folder.keep_text(f"../a/b?\t{answer}\tno") for answer in ("yes", "ja", "yes")]
    assert keys[0] == keys[2] and sorted(folder.own_keys()) == sorted(keys[:2])
    assert [folder.get(key)[0].cards[0].right for key in keys[:2]] == [("yes",), ("ja",)]


@pytest.mark.parametrize("code", languages())
@pytest.mark.parametrize("kind", KINDS)
def test_ready_decks_have_no_answer_that_is_both_right_and_wrong(kind, code):
    with speaking(code):
        cards = ready_deck(kind).cards
    assert len(set(cards)) == len(cards) >= 20
    if kind == "words":
        assert len({card.right for card in cards}) == len(cards)
    else:
        assert all(len({*card.right, *card.wrong}) == 4 for card in cards)


def test_ready_sums_are_right():
    for card in (*ready_deck("sums").cards, *ready_deck("tables:1,7,12").cards):
        first, sign, second = card.question.split()
        a, b = int(first), int(second)
        assert card.right == (str({"+": a + b, "−": a - b, "×": a * b}[sign]),)
    assert all(card.right == (str(card.count),) for card in ready_deck("counting").cards)
    assert ready_deck("words:fr").cards[0].right == ("canard",)
    assert ready_deck("tables:13") is None
