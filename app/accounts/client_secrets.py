"""Short-lived tokens, each of which opens the socket to one agent and nothing else."""

import re
import time

from app.accounts.owners import fingerprint, new_token
from app.errors import Unauthorised
from app.storage.database import Database
from app.storage.documents import read_documents, write_document
from app.storage.tables import documents

PREFIX = "ek_"

_DOCUMENT = "maatu.client_secret"
_SECRET = re.compile(rf"{PREFIX}(\d{{10}})_[\w-]{{43}}", re.ASCII)


async def mint(database: Database, grant: str, expires_at: int) -> str:
    """Only a hash is stored, after the time, so that those that have lapsed are easily found."""
    secret = f"{PREFIX}{expires_at}_{new_token()}"
    lapsed = (documents.c.name == _DOCUMENT) & (documents.c.scope < str(int(time.time())))

    async def write() -> None:
        await database.execute(documents.delete().where(lapsed))
        await write_document(database, _DOCUMENT, f"{expires_at}{fingerprint(secret)}", grant)

    await database.transaction(write)
    return secret


async def grant_of(database: Database, secret: str) -> str:
    if (parts := _SECRET.fullmatch(secret)) and int(parts[1]) > time.time():
        scope = f"{parts[1]}{fingerprint(secret)}"
        if found := await read_documents(database, _DOCUMENT, [scope]):
            return found[scope]
    raise Unauthorised("That client secret has expired, or is not this server's.")
