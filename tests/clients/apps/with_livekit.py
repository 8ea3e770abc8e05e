import asyncio
import logging
import time

import aiohttp
from livekit import rtc
from livekit.agents import Agent, AgentSession, function_tool
from livekit.agents.voice import io
from livekit.plugins import openai
from scene import ADDRESS, FRAME_BYTES, INSTRUCTIONS, KEY, RATE, Scene

scene = Scene()


@function_tool
async def get_weather(city: str) -> str:
    """The weather in a city."""
    return scene.weather(city)


class Microphone(io.AudioInput):
    def __init__(self):
        super().__init__(label="microphone")
        self._frames = scene.microphone()

    async def __anext__(self):
        return rtc.AudioFrame(await anext(self._frames), RATE, 1, FRAME_BYTES // 2)


class Loudspeaker(io.AudioOutput):
    """In place of a room. It takes as long over a reply as playing it would."""

    def __init__(self):
        super().__init__(label="loudspeaker", capabilities=io.AudioOutputCapabilities(pause=False))
        self._began = self._ending = None
        self._seconds = 0

    async def capture_frame(self, frame):
        await super().capture_frame(frame)
        if self._began is None:
            self._began = time.time()
            self.on_playback_started(created_at=self._began)
        self._seconds += frame.duration
        scene.audio_bytes += len(frame.data)

    def flush(self):
        super().flush()
        if self._began:
            left = self._began + self._seconds - time.time()
            self._ending = asyncio.get_running_loop().call_later(left, self._end, False)

    def clear_buffer(self):
        if self._ending:
            self._ending.cancel()
        self._end(True)

    def _end(self, interrupted):
        if self._began:
            played = min(self._seconds, time.time() - self._began)
            self._began, self._seconds = None, 0
            self.on_playback_finished(playback_position=played, interrupted=interrupted)


class Captions(io.TextOutput):
    async def capture_text(self, text):
        scene.words += text

    def flush(self):
        pass


class Complaints(logging.Handler):
    def emit(self, record):
        scene.errors.append(record.getMessage())


async def main():
    logging.getLogger("livekit").addHandler(Complaints(logging.ERROR))
    async with aiohttp.ClientSession() as http:
        model = openai.realtime.RealtimeModel(
            base_url=f"{ADDRESS}/v1", api_key=KEY, http_session=http
        )
        session = AgentSession(llm=model)
        session.input.audio, session.output.audio = Microphone(), Loudspeaker()
        session.output.transcription = Captions(label="captions", next_in_chain=None)
        session.on("error", lambda event: scene.errors.append(str(event.error)))
        await session.start(Agent(instructions=INSTRUCTIONS, tools=[get_weather]))
        session.generate_reply(instructions="Greet the user.")
        await scene.play()
        await session.aclose()


asyncio.run(main())
