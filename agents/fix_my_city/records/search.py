"""Text search, by each database's own index.

Migration 0004 makes `complaint_search`: an FTS5 table that triggers keep current on SQLite, and a
generated `tsvector` column on PostgreSQL. Both stem English and match the beginnings of words.
"""

import re

import sqlalchemy as sa

from agents.fix_my_city.records.tables import complaints
from agents.fix_my_city.references import heard_reference
from app import kit

MOST_WORDS = 20

_FTS = sa.table("complaint_search", sa.column("rowid"), sa.column("complaint_search"))


def matching(text: str) -> sa.ColumnElement[bool]:
    """Complaints that have every word, or that have this reference."""
    words = [word for word in text.split() if any(map(str.isalnum, word))][:MOST_WORDS]
    if not words:
        return sa.false()
    has_words = _has_words(words)
    if re.fullmatch(r"[\d\s#-]+", text) and (reference := heard_reference(text)):
        return sa.or_(complaints.c.reference == reference, has_words)
    return has_words


def _has_words(words: list[str]) -> sa.ColumnElement[bool]:
    """Each word is quoted, so that nothing typed is taken for an operator."""
    if kit.is_sqlite():
        query = " ".join('"{}"*'.format(word.replace('"', " ")) for word in words)
        found = sa.select(_FTS.c.rowid).where(_FTS.c.complaint_search.op("MATCH")(query))
        return complaints.c.id.in_(found)
    query = " & ".join("'{}':*".format(re.sub(r"['\\]", " ", word)) for word in words)
    wanted = sa.func.to_tsquery(sa.literal_column("'english'"), query)
    return sa.column("complaint_search").bool_op("@@")(wanted)
