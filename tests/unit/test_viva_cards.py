"""Cards from Anki, Quizlet, Excel and Word, in the forms that those programs write."""

import io
import json
import sqlite3
import zipfile

import docx
import openpyxl
import pytest
import zstandard

from agents.viva_examiner.questions import anki_package
from agents.viva_examiner.questions.uploads import read_upload
from app import kit

CARDS = [("café", "a small, simple restaurant"), ("pier", "a jetty")]
NOTES = [
    (1, "<b>café</b>\x1f<div>a small,&nbsp;simple restaurant</div>[sound:a.mp3]", 0),
    (2, "{{c1::Warfarin}} is reversed by {{c2::vitamin K::a vitamin}}.\x1fAlso by PCC", 1),
    (1, '<img src="heart.png">\x1fAorta', 0),
]
TYPES = {
    1: (["Front", "Back"], "{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}"),
    2: (["Text", "Extra"], "{{cloze:Text}}", "{{cloze:Text}}<br>{{Extra}}"),
}


def cards_in(name, content):
    return [(one.text, one.reference) for one in read_upload(name, content).questions]


def saved(document):
    document.save(file := io.BytesIO())
    return file.getvalue()


def zipped(name, content):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return file.getvalue()


def package(is_new):
    """Since Anki 2.1.50, note types are rows with protobuf in them, and the whole is compressed."""
    database = sqlite3.connect(":memory:")

    def table(name, columns, rows):
        database.execute(f"CREATE TABLE {name} ({columns})")
        database.executemany(f"INSERT INTO {name} VALUES ({','.join('?' * len(rows[0]))})", rows)

    table("notes", "id, mid, flds, tags", [(at, *one[:2], "") for at, one in enumerate(NOTES)])
    cards = [(at, one[2], 7, 0, 0) for at, one in enumerate(NOTES)]
    table("cards", "nid, ord, did, odid, queue", cards)
    if is_new:
        fields = [(key, *one) for key, kind in TYPES.items() for one in enumerate(kind[0])]
        templates = [
            (key, 0, f"\x0a{len(front):c}{front}\x12{len(back):c}{back}".encode())
            for key, (_, front, back) in TYPES.items()
        ]
        table("notetypes", "id", [[key] for key in TYPES])
        table("fields", "ntid, ord, name", fields)
        table("templates", "ntid, ord, config", templates)
        table("decks", "id, name", [(7, "Medicine\x1fDrugs")])
    else:
        models = {
            key: {"flds": [{"name": one} for one in names], "tmpls": [{"qfmt": q, "afmt": a}]}
            for key, (names, q, a) in TYPES.items()
        }
        decks = {7: {"name": "Medicine::Drugs"}}
        table("col", "models, decks", [(json.dumps(models), json.dumps(decks))])
    database.commit()
    content = database.serialize()
    database.close()
    if is_new:
        return zipped("collection.anki21b", zstandard.compress(content))
    return zipped("collection.anki21", content)


@pytest.mark.parametrize("is_new", [True, False])
def test_an_anki_package_gives_plain_cards_and_names_those_left_out(is_new):
    deck = read_upload("deck.apkg", package(is_new))
    assert [(one.text, one.reference, one.topic, one.hint) for one in deck.questions] == [
        (*CARDS[0], "Drugs", ""),
        ("Warfarin is reversed by […].", "vitamin K", "Drugs", "a vitamin"),
    ]
    assert deck.left_out == ["Card 3: Its question is a picture, which cannot be asked aloud."]


def test_a_package_that_is_damaged_or_unpacks_too_far_is_refused(monkeypatch):
    with pytest.raises(kit.BadInput, match="damaged"):
        read_upload("deck.apkg", zipped("collection.anki2", b"not a database" * 9))
    monkeypatch.setattr(anki_package, "LARGEST_UNPACKED_MIB", 1)
    with pytest.raises(kit.TooLarge, match="unpacks to over 1 MiB"):
        read_upload("deck.apkg", zipped("collection.anki21b", zstandard.compress(bytes(2**21))))


@pytest.mark.parametrize(
    "text",
    [
        "#separator:tab\n#html:false\ncafé\ta small, simple restaurant\npier\ta jetty\n",
        "#separator:Semicolon\n#html:true\n#guid column:1\n"
        'x1;<i>café</i>;"a small,&nbsp;simple restaurant"\nx2;pier;a jetty<br>\n',
        "café\ta small, simple restaurant\r\npier\ta jetty",
        "French words\n\ncafé\ta small,\nsimple restaurant\n\npier\ta jetty\n",
        "café,a small, simple restaurant;pier,a jetty",
    ],
)
def test_text_exports_are_cards_and_not_prose(text):
    assert cards_in("export.txt", text.encode()) == CARDS


def test_a_vocabulary_list_keeps_its_scripts():
    cards = [("水", "water"), ("猫", "cat"), ("僚", "colleague"), ("café", "咖啡")]
    assert cards_in("words.txt", "\n".join(map("\t".join, cards)).encode()) == cards


def test_an_export_of_cloze_cards_keeps_only_the_gap_as_the_answer():
    text = "#separator:tab\n[a drug] thins blood.\tWarfarin thins blood. Rarely now\n"
    assert cards_in("cards.txt", text.encode()) == [("[…] thins blood.", "Warfarin")]


@pytest.mark.parametrize("header", [[("Term", "Definition")], []])
def test_a_workbook_with_or_without_a_header(header):
    book = openpyxl.Workbook()
    for row in (*header, *CARDS):
        book.active.append(row)
    assert cards_in("cards.xlsx", saved(book)) == CARDS


def test_a_word_file_gives_its_tables_and_definitions_under_their_heading():
    document = docx.Document()
    document.add_heading("Seaside")
    document.add_paragraph("A groyne is a low wall that holds back sand.")
    table = document.add_table(0, 2)
    for texts in (("Question", "Answer"), *CARDS):
        for cell, text in zip(table.add_row().cells, texts, strict=True):
            cell.text = text
    notes = read_upload("notes.docx", saved(document))
    assert [one.text for one in notes.questions] == ["café", "pier", "What is a groyne?"]
    assert {one.topic for one in notes.questions} == {"Seaside"}
