"""Recognition and synthesis by an OpenAI-compatible audio endpoint."""

import asyncio
import json
from io import BytesIO
from typing import Any

import httpx
from pydantic import SecretStr

from app.errors import MaatuError, SpeechFailed
from app.speech.audio import SOCKET_RATE, decode_recording, encode_wav, to_pcm16
from app.speech.transcript import Speech

_LARGEST_ANSWER = 32 * 1024 * 1024


class AudioEndpoint:
    def __init__(self, base: str, key: SecretStr | None, model: str, timeout_s: float) -> None:
        headers = {"Authorization": f"Bearer {key.get_secret_value()}"} if key else {}
        self._client = httpx.AsyncClient(base_url=base, headers=headers, timeout=timeout_s)
        self._model = model

    async def transcribe(self, speech: Speech) -> str:
        fields = {"model": self._model, "language": speech.language, "response_format": "json"}
        answer = await self._post(
            "recogniser",
            "/audio/transcriptions",
            data=fields | ({"prompt": speech.hint} if speech.hint else {}),
            files={"file": ("speech.wav", encode_wav(speech.audio), "audio/wav")},
        )
        try:
            return str(json.loads(answer)["text"]).strip()
        except (ValueError, KeyError, TypeError):
            raise SpeechFailed("The recogniser's endpoint sent no transcript.") from None

    async def speak(self, words: str, voice: str, speed: float = 1) -> bytes:
        # WAV says what its rate is; servers differ on the rate of bare PCM.
        request = {"model": self._model, "voice": voice, "input": words, "response_format": "wav"}
        answer = await self._post(
            "voice", "/audio/speech", json=request | ({"speed": speed} if speed != 1 else {})
        )
        try:
            return to_pcm16(await asyncio.to_thread(decode_recording, BytesIO(answer), SOCKET_RATE))
        except MaatuError:
            raise SpeechFailed("The voice's endpoint sent something that is not audio.") from None

    async def close(self) -> None:
        await self._client.aclose()

    async def _post(self, job: str, path: str, **content: Any) -> bytes:
        answer = bytearray()
        try:
            async with self._client.stream("POST", path, **content) as response:
                if not response.is_success:
                    raise SpeechFailed(f"The {job}'s endpoint answered {response.status_code}.")
                async for chunk in response.aiter_bytes():
                    answer += chunk
                    if len(answer) > _LARGEST_ANSWER:
                        raise SpeechFailed(f"The {job}'s endpoint sent too much.")
        except httpx.HTTPError as error:
            raise SpeechFailed(f"The {job}'s endpoint failed ({type(error).__name__}).") from None
        return bytes(answer)
