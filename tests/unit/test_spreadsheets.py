from datetime import UTC, datetime

import pytest
from hypothesis import given
from hypothesis import strategies as st

from agents.fix_my_city.sheets.dates import order_in, read_moment
from app import kit

COLUMNS = {"name": ["full name"], "note": [], "age": []}


def read(content):
    return kit.read_sheet(content, COLUMNS, required=["name"], most_rows=3)


@pytest.mark.parametrize(
    "content",
    [
        'name,note\nZoë,"a, b; c"\n'.encode(),
        'name,note\r\nZoë,"a, b; c"'.encode("utf-8-sig"),
        'sep=;\nName;Note;\rZoë;"a, b; c";\r;;\r'.encode("cp1252"),
        "FULL_NAME\tnote\nZoë\ta, b; c\n".encode("utf-16"),
        'The "class, of 2025\n\nid , name , note\n\n7, Zoë, "a, b; c"\nid , name , note\n'.encode(),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(content):
    assert [row.cells for row in read(content).rows] == [
        {"name": "Zoë", "note": "a, b; c", "age": ""}
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b" \n", "empty"),
        (b"PK\x03\x04", "workbook"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "not text"),
        (b"name\n" + "Привет мир как дела\n".encode("cp1251") * 3, "encoding"),
        (b"note,age\nx,1", "column named “name”"),
        (b"name,Name\nx,y", "Two columns"),
        (b'name\nfine\n"open\nnext', "Line 3"),
        (b"name\n1\n2\n3\n4", "more than 3 rows"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(content, cause):
    with pytest.raises((kit.BadInput, kit.TooLarge), match=cause):
        read(content)


def test_a_row_knows_its_line_and_whether_it_has_slipped():
    rows = read(b'name,note\nA,"two\nlines"\n\nB,one,too many').rows
    assert [(row.line, bool(row.problem)) for row in rows] == [(2, False), (5, True)]


@given(st.text("=+-@' \t\n\",;aé", min_size=1).map(str.strip).filter(bool))
def test_written_text_is_never_a_formula_and_reads_back_unchanged(text):
    content = kit.csv_lines([["name", "age"], [text, -1.5]], starts_file=True)
    assert content.split(b"\r\n", 1)[1].lstrip(b'" ')[:1] not in b"=+-@\t" or text[0] == '"'
    assert read(content).rows[0].cells == {"name": text, "age": "-1.5", "note": ""}


@pytest.mark.parametrize(
    "cell",
    [
        "2025-03-31 18:30",
        "31/03/2025 18:30:00",
        "3/31/25 6:30 PM",
        "Mon, March 31st, 2025 at 6:30pm",
        "31-Mar-25 18:30",
        "45747.770833",
    ],
)
def test_a_moment_reads_the_same_however_it_is_spelled(cell):
    assert read_moment(cell, None) == datetime(2025, 3, 31, 18, 30)


def test_day_and_month_are_taken_from_the_file_or_not_at_all():
    assert read_moment("03/04/2025", order_in(["03/04/2025", "04/30/2025"])).month == 3
    assert read_moment("2025-04-03T05:30+05:30", None) == datetime(2025, 4, 3, tzinfo=UTC)
    with pytest.raises(ValueError, match="day or the month"):
        read_moment("03/04/2025", order_in(["03/04/2025", "04/30/2025", "30/04/2025"]))
