"""A PostgreSQL URL as hosts hand it out, in the forms that asyncpg and libpq each take."""

from typing import Any
from urllib.parse import urlencode

from sqlalchemy import URL, make_url

_SSL_SWITCHES = {"true": "require", "1": "require", "false": "disable", "0": "disable"}
# asyncpg reads these from an address, but SQLAlchemy would hand them over as keywords.
_READ_FROM_AN_ADDRESS = ("ssl", "application_name", "options")
_UNKNOWN_TO_ASYNCPG = ("channel_binding", "connect_timeout", "gssencmode", "keepalives")
_UNKNOWN_TO_LIBPQ = ("prepared_statement_cache_size", "pgbouncer", "schema")


def for_libpq(address: str) -> URL:
    url = make_url(address).set(drivername="postgresql")
    if ssl := url.normalized_query.get("ssl"):
        url = url.update_query_dict({"sslmode": _SSL_SWITCHES.get(ssl[0].lower(), ssl[0])})
    return url.difference_update_query(["ssl", *_UNKNOWN_TO_LIBPQ])


def for_asyncpg(address: str) -> tuple[URL, dict[str, Any]]:
    """With the arguments for `connect`."""
    url, query = make_url(address), for_libpq(address).query
    moved = {name: value for name, value in query.items() if name.startswith(_READ_FROM_AN_ADDRESS)}
    unknown = [name for name in query if name.startswith(_UNKNOWN_TO_ASYNCPG)]
    url = url.difference_update_query([*moved, *unknown, "ssl", "pgbouncer", "schema"])
    return url, {"dsn": f"postgresql://?{urlencode(moved)}"} if moved else {}
