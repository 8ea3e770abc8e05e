"""Text search, by each database's own index.

The migrations make `complaint_search`: an FTS5 table that triggers keep current on SQLite, and a
generated `tsvector` column on PostgreSQL. Both stem English and match the beginnings of words.
"""

import re

import sqlalchemy as sa

from agents.fix_my_city.records.place_keys import area_key
from agents.fix_my_city.records.tables import complaints
from agents.fix_my_city.references import heard_reference
from app import kit

MOST_WORDS = 20
MOST_MORE_WORDS = 60_000  # characters
_NATIONAL_DIGITS = 10
_PHONE = re.compile(r"\d(?:[ ().-]{0,2}\d){5,14}")
_QUOTES = re.compile(r"""["'\\]""")

_FTS = sa.table("complaint_search", sa.column("rowid"), sa.column("complaint_search"))


def matching(text: str) -> sa.ColumnElement[bool]:
    """Complaints that have every word, or that have this reference or phone number."""
    words = [word for word in text.split() if any(map(str.isalnum, word))][:MOST_WORDS]
    if not words:
        return sa.false()
    readings = [_has_words([{word, area_key(word) or word, kit.city_key(word)} for word in words])]
    if re.fullmatch(r"[\d\s#()+.-]+", text):
        readings.append(_has_words([{re.sub(r"\D", "", text)[-_NATIONAL_DIGITS:]}]))
        readings += [complaints.c.reference == one for one in [heard_reference(text)] if one]
    return sa.or_(*readings)


def phone_forms(contact: str | None) -> str:
    """Its numbers without their spaces, with and without the country's code."""
    numbers = [re.sub(r"\D", "", one) for one in _PHONE.findall(contact or "")]
    return " ".join(form for one in numbers for form in sorted({one, one[-_NATIONAL_DIGITS:]}))


async def add_words(complaint_id: int, words: str | None, contact: str | None = None) -> None:
    """What other residents said finds the report too."""
    more = " ".join(filter(None, (words, contact, phone_forms(contact))))
    joined = sa.func.substr(complaints.c.more_words + f" {more}", 1, MOST_MORE_WORDS)
    await kit.execute(complaints.update().filter_by(id=complaint_id).values(more_words=joined))


async def remove_contacts(references: list[str | None], contacts: list[str | None]) -> None:
    theirs = complaints.update().where(complaints.c.reference.in_(references))
    for contact in filter(None, contacts):
        for words in (contact, *sorted(phone_forms(contact).split(), key=len, reverse=True)):
            without = sa.func.replace(complaints.c.more_words, words, "")
            await kit.execute(theirs.values(more_words=without))


def _has_words(words: list[set[str]]) -> sa.ColumnElement[bool]:
    """Any spelling of each. They are quoted, so that nothing typed is taken for an operator."""

    def joined(either: str, both: str, quoting: str) -> str:
        quoted = (
            [quoting.format(_QUOTES.sub(" ", one)) for one in forms if one] for forms in words
        )
        return both.join(f"({either.join(sorted({*map(str.lower, one)}))})" for one in quoted)

    if kit.is_sqlite():
        is_found = _FTS.c.complaint_search.op("MATCH")(joined(" OR ", " AND ", '"{}"*'))
        return complaints.c.id.in_(sa.select(_FTS.c.rowid).where(is_found))
    wanted = sa.func.to_tsquery(sa.literal_column("'english'"), joined(" | ", " & ", "'{}':*"))
    return sa.column("complaint_search").bool_op("@@")(wanted)
