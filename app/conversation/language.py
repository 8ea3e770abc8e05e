"""The language of a conversation in which nobody has chosen one."""

import asyncio

from app.kit.turn import Caller
from app.language.languages import Language, find_language
from app.language.spotting import plainly_in
from app.storage.database import Database
from app.storage.documents import read_documents, write_document

_DOCUMENT = "maatu.language"


class ConversationLanguages:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def switched_to(self, conversation_id: str) -> Language | None:
        stored = await read_documents(self._database, _DOCUMENT, [conversation_id])
        return find_language(stored[conversation_id]) if stored else None

    async def current(self, caller: Caller) -> Language:
        """The caller's own, until a message has switched it."""
        return await self.switched_to(caller.conversation) or caller.language

    async def follow(self, caller: Caller, text: str) -> Language:
        """The language in which to answer that message, and those after it."""
        current = await self.current(caller)
        language = await asyncio.to_thread(plainly_in, text, current)
        if language != current:
            await write_document(self._database, _DOCUMENT, caller.conversation, language.code)
        return language
