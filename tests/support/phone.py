"""Twilio's side of a call, as its documentation of webhooks, TwiML and Media Streams has it."""

import asyncio
import base64
import hmac
import itertools
import json
import random
import time
import uuid
from contextlib import asynccontextmanager, suppress
from xml.etree import ElementTree

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from app.speech.g711 import G711Stream

TOKEN, PUBLIC_URL, STAFF = "twilio-auth-token", "https://maatu.example", "+442079460000"
NUMBER = "+447700900123"
SETTINGS = {
    "MAATU_TWILIO_AUTH_TOKEN": TOKEN,
    "MAATU_PUBLIC_URL": PUBLIC_URL,
    "MAATU_TRANSFER_NUMBER": "+44 20 7946 0000",
}
STREAM = "/v1/phone/twilio/stream"
_FRAME, _FRAME_S = 160, 0.02


def signed(url, form=(), token=TOKEN):
    text = url + "".join(name + value for name, value in sorted(dict(form).items()))
    signature = hmac.digest(token.encode(), text.encode(), "sha1")
    return {"X-Twilio-Signature": base64.b64encode(signature).decode()}


class Phone:
    def __init__(self, server, agent, number=NUMBER):
        self.server = server
        self.url = f"{PUBLIC_URL}/v1/phone/twilio?agent={agent}"
        self.form = {"CallSid": f"CA{uuid.uuid4().hex}", "From": number, "To": "+441130000000"}

    async def ask(self, url=None, status="in-progress", **more):
        """The verbs of the webhook's answer."""
        url, form = url or self.url, self.form | {"CallStatus": status, **more}
        async with httpx.AsyncClient(base_url=self.server.url, timeout=60) as client:
            path = url.removeprefix(PUBLIC_URL)
            answer = await client.post(path, data=form, headers=signed(url, form))
        return list(ElementTree.fromstring(answer.raise_for_status().text))

    @asynccontextmanager
    async def connected(self, verb=None):
        """Afterwards, `then` is what the webhook said was to come next."""
        [verb] = await self.ask(status="ringing") if verb is None else [verb]
        url = verb.find("Stream").get("url")
        assert url == f"wss{PUBLIC_URL[5:]}{STREAM}"
        parameters = {one.get("name"): one.get("value") for one in verb.iter("Parameter")}
        address = f"ws{self.server.url[4:]}{STREAM}"
        async with connect(address, additional_headers=signed(url)) as socket:
            line = Line(socket)
            await line.start(self.form["CallSid"], parameters)
            try:
                yield line
            finally:
                line.go_dead()
                line.earpiece.cancel()
        self.then = await self.ask(verb.get("action"))


class Line:
    """Audio goes both ways in real time. Frames come late and in bunches, and a few never do."""

    def __init__(self, socket):
        self.socket = socket
        self.sid = f"MZ{uuid.uuid4().hex}"
        self.clears = 0
        self.played = bytearray()
        self._numbers = itertools.count(1)
        self._to_say = bytearray()
        self._to_play = []
        self._sound_at = 0.0

    async def start(self, call_sid, parameters):
        await self.socket.send('{"event": "connected", "protocol": "Call", "version": "1.0.0"}')
        media = {"encoding": "audio/x-mulaw", "sampleRate": 8000, "channels": 1}
        start = {"streamSid": self.sid, "accountSid": "AC1", "callSid": call_sid}
        start |= {"tracks": ["inbound"], "customParameters": parameters, "mediaFormat": media}
        await self.send("start", start=start)
        self._clock = asyncio.create_task(self._keep_time())
        self.earpiece = asyncio.create_task(self._receive())

    async def send(self, event, **fields):
        fields |= {"sequenceNumber": str(next(self._numbers)), "streamSid": self.sid}
        await self.socket.send(json.dumps({"event": event, **fields}))

    async def say(self, pcm):
        self._to_say += G711Stream("pcm_mulaw").encode(pcm)
        await self.until(lambda: not self._to_say)

    async def press(self, keys):
        for key in keys:
            await self.send("dtmf", dtmf={"track": "inbound_track", "digit": key})

    async def until(self, has_happened):
        async with asyncio.timeout(60):
            while not has_happened():  # noqa: ASYNC110
                await asyncio.sleep(_FRAME_S)

    async def until_it_speaks(self):
        self.played.clear()
        await self.until(lambda: len(self.played) > 4000)

    async def listen(self):
        """The next reply, to its end, in the socket's format."""
        await self.until_it_speaks()
        await self.until(lambda: time.monotonic() - self._sound_at > 0.8)
        return G711Stream("pcm_mulaw").decode(bytes(self.played))

    async def until_closed(self):
        async with asyncio.timeout(60):
            await self.socket.wait_closed()
        return self.socket.close_code

    def go_dead(self):
        self._clock.cancel()

    async def _keep_time(self):
        jitter, began, late = random.Random(0), time.monotonic(), []
        with suppress(ConnectionClosed):
            for chunk in itertools.count(1):
                await asyncio.sleep(began + chunk * _FRAME_S - time.monotonic())
                await self._play_a_frame()
                frame, self._to_say = self._to_say[:_FRAME], self._to_say[_FRAME:]
                media = {"track": "inbound", "chunk": str(chunk), "timestamp": str(20 * chunk)}
                media["payload"] = base64.b64encode(frame.ljust(_FRAME, b"\xff")).decode()
                late += [media] * (jitter.random() > 0.01)
                while late and (len(late) > 5 or jitter.random() < 0.6):
                    await self.send("media", media=late.pop(0))

    async def _play_a_frame(self):
        room = _FRAME
        while self._to_play and (room or isinstance(self._to_play[0], str)):
            if isinstance(next_up := self._to_play.pop(0), str):
                await self.send("mark", mark={"name": next_up})
                continue
            self.played += next_up[:room]
            self._to_play[:0] = [next_up[room:]] * (len(next_up) > room)
            room, self._sound_at = max(0, room - len(next_up)), time.monotonic()

    async def _receive(self):
        with suppress(ConnectionClosed):
            async for frame in self.socket:
                message = json.loads(frame)
                if message["streamSid"] != self.sid:
                    continue
                if message["event"] == "media":
                    self._to_play.append(base64.b64decode(message["media"]["payload"]))
                elif message["event"] == "mark":
                    self._to_play.append(message["mark"]["name"])
                elif message["event"] == "clear":  # the marks still come back
                    self._to_play = [one for one in self._to_play if isinstance(one, str)]
                    self.clears += 1
