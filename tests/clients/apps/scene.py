"""The user of each app: is greeted, asks for the weather, and speaks over the answer."""

import asyncio
import json
import sys
import time
from pathlib import Path

ADDRESS, KEY, CLIPS = sys.argv[1], sys.argv[2], Path(sys.argv[3])
INSTRUCTIONS = "You are a weather service."
RATE, FRAME_BYTES, FRAME_S = 24_000, 960, 0.02


class Scene:
    def __init__(self):
        self.cities, self.errors = [], []
        self.words, self.audio_bytes = "", 0
        self._clips = {file.stem: file.read_bytes() for file in CLIPS.glob("*.pcm")}
        self._to_say = b""

    def weather(self, city):
        self.cities.append(city)
        self.audio_bytes = 0
        return "minus three degrees"

    async def microphone(self):
        due = time.monotonic()
        while True:
            frame, self._to_say = self._to_say[:FRAME_BYTES], self._to_say[FRAME_BYTES:]
            yield frame.ljust(FRAME_BYTES, b"\0")
            due += FRAME_S
            await asyncio.sleep(due - time.monotonic())

    async def play(self):
        try:
            await self._until(lambda: "Welcome" in self.words and self.audio_bytes)
            await asyncio.sleep(1.5)
            self._to_say = self._clips["question"]
            await self._until(lambda: self.cities and self.audio_bytes)
            await asyncio.sleep(2)
            self._to_say = self._clips["interruption"]
            await self._until(lambda: "Very well" in self.words)
            await asyncio.sleep(1.5)
        except TimeoutError:
            self.errors.append("the exchange stalled")
        print(json.dumps({"cities": self.cities, "errors": self.errors, "words": self.words}))

    async def _until(self, has_happened):
        async with asyncio.timeout(40):
            while not has_happened():  # noqa: ASYNC110
                await asyncio.sleep(FRAME_S)
