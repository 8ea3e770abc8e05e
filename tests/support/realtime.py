"""Drives the socket with the unmodified `openai` client, checking every standard event's type."""

import asyncio
import base64
import json
import uuid
from contextlib import asynccontextmanager

from openai import AsyncOpenAI
from openai.types.realtime import RealtimeServerEvent
from pydantic import TypeAdapter

from tests.support.server import Server
from tests.support.speech import silence

STANDARD_EVENT = TypeAdapter(RealtimeServerEvent)
CHUNK_BYTES = 4801  # odd on purpose: a client may cut a sample in two


class Call:
    def __init__(self, connection):
        self.connection = connection
        self.events = []

    async def until(self, kind):
        """The next event of that type; those before it are kept in `events`."""
        async with asyncio.timeout(60):
            while True:
                event = json.loads(await self.connection.recv_bytes())
                if not event["type"].startswith("maatu."):
                    STANDARD_EVENT.validate_python(event)
                self.events.append(event)
                if event["type"] == kind:
                    return event

    def seen(self, kind):
        return [event for event in self.events if event["type"] == kind]

    async def play(self, pcm):
        for start in range(0, len(pcm), CHUNK_BYTES):
            audio = base64.b64encode(pcm[start : start + CHUNK_BYTES]).decode()
            await self.connection.input_audio_buffer.append(audio=audio)

    async def play_until(self, kind):
        """Send silence, in real time, until that event comes."""

        async def keep_quiet():
            while True:
                await self.play(silence(0.03))
                await asyncio.sleep(0.03)

        quiet = asyncio.create_task(keep_quiet())
        try:
            return await self.until(kind)
        finally:
            quiet.cancel()

    async def catch_up(self):
        """Returns once the server has taken in all that was sent, and changes nothing."""
        await self.connection.send_raw("{}")
        await self.until("error")
        self.events.pop()

    def audio(self):
        deltas = self.seen("response.output_audio.delta")
        return b"".join(base64.b64decode(event["delta"]) for event in deltas)

    async def type(self, text):
        content = [{"type": "input_text", "text": text}]
        await self.connection.conversation.item.create(
            item={"type": "message", "role": "user", "content": content}
        )
        await self.connection.response.create()

    async def reply(self):
        [item] = (await self.until("response.done"))["response"]["output"]
        return item["content"][0].get("transcript") or item["content"][0]["text"]

    async def configure(self, **session):
        await self.connection.session.update(session={"type": "realtime", **session})
        return await self.until("session.updated")


@asynccontextmanager
async def call(server, model, session_id=None, key="unused"):
    base = f"{server.url}/v1"
    query = {"session_id": session_id or uuid.uuid4().hex}
    async with (
        AsyncOpenAI(api_key=key, base_url=base, websocket_base_url=f"ws{base[4:]}") as client,
        client.realtime.connect(model=model, extra_query=query) as connection,
    ):
        line = Call(connection)
        await line.until("session.created")
        yield line


async def transcript_of(server: Server, pcm: bytes) -> str:
    """What the server's own recogniser makes of some audio."""
    async with call(server, "llm", key=server.settings.get("MAATU_API_KEY", "unused")) as line:
        content = [{"type": "input_audio", "audio": base64.b64encode(pcm).decode()}]
        await line.connection.conversation.item.create(
            item={"type": "message", "role": "user", "content": content}
        )
        heard = await line.until("conversation.item.input_audio_transcription.completed")
    return heard["transcript"]
