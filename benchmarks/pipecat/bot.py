"""A Pipecat voice bot on Maatu's models. It runs in an environment of its own.

It speaks just enough of the Realtime protocol for one client to time both products.
"""

import asyncio
import base64
import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
import soxr
from loguru import logger
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.processors.frame_processor import FrameProcessor
from pipecat.serializers.base_serializer import FrameSerializer
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.websocket.server import (
    SingleClientWebsocketServerParams,
    SingleClientWebsocketServerTransport,
)
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

SOCKET_RATE, HEARING_RATE = 24_000, 16_000


class Realtime(FrameSerializer):
    def __init__(self) -> None:
        super().__init__()
        self._resampler = soxr.ResampleStream(SOCKET_RATE, HEARING_RATE, 1, "int16", "LQ")

    async def serialize(self, frame: Any) -> str | None:
        if isinstance(frame, frames.OutputAudioRawFrame):
            delta = base64.b64encode(frame.audio).decode()
            return json.dumps({"type": "response.output_audio.delta", "delta": delta})
        is_message = isinstance(frame, frames.OutputTransportMessageUrgentFrame)
        is_ours = is_message and not self.should_ignore_frame(frame)
        return json.dumps(frame.message) if is_ours else None

    async def deserialize(self, data: str | bytes) -> Any:
        pcm = base64.b64decode(json.loads(data).get("audio", ""))
        audio = self._resampler.resample_chunk(np.frombuffer(pcm, np.int16)).tobytes()
        return frames.InputAudioRawFrame(audio, HEARING_RATE, 1) if audio else None


class Announcer(FrameProcessor):
    """Tells the client when a kind of frame goes by."""

    def __init__(self, kind: type, event: str) -> None:
        super().__init__()
        self._kind, self._event = kind, event

    async def process_frame(self, frame: Any, direction: Any) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, self._kind):
            message = {"type": self._event, "transcript": getattr(frame, "text", "")}
            await self.push_frame(frames.OutputTransportMessageUrgentFrame(message))
        await self.push_frame(frame, direction)


def _turn_taking(is_tuned: bool) -> Any:
    if not is_tuned:
        return LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    at_once = SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=0)
    return LLMUserAggregatorParams(
        vad_analyzer=SileroVADAnalyzer(params=VADParams(stop_secs=0.1)),
        user_turn_strategies=UserTurnStrategies(stop=[at_once]),
    )


async def main(port: int, whisper: str, voice: str, model: str, tuned: bool) -> None:
    wire = SingleClientWebsocketServerParams(
        audio_in_enabled=True, audio_out_enabled=True, serializer=Realtime()
    )
    transport = SingleClientWebsocketServerTransport(wire, host="127.0.0.1", port=port)
    user, assistant = LLMContextAggregatorPair(LLMContext(), user_params=_turn_taking(tuned))
    pipeline = Pipeline(
        [
            transport.input(),
            WhisperSTTService(
                compute_type="int8" if tuned else "default",
                settings=WhisperSTTService.Settings(model=whisper),
            ),
            Announcer(
                frames.TranscriptionFrame, "conversation.item.input_audio_transcription.completed"
            ),
            user,
            OpenAILLMService(
                api_key="none", base_url=model, settings=OpenAILLMService.Settings(model="stand-in")
            ),
            Announcer(frames.LLMFullResponseStartFrame, "response.created"),
            Announcer(frames.LLMTextFrame, "response.output_audio_transcript.delta"),
            PiperTTSService(
                download_dir=Path(voice).parent,
                settings=PiperTTSService.Settings(voice=Path(voice).stem),
            ),
            transport.output(),
            assistant,
        ]
    )
    transport.add_event_handler("on_websocket_ready", lambda *_: print("ready", flush=True))
    rates = PipelineParams(audio_in_sample_rate=HEARING_RATE, audio_out_sample_rate=SOCKET_RATE)
    runner = WorkerRunner(handle_sigterm=True)
    await runner.add_workers(PipelineWorker(pipeline, params=rates, idle_timeout_secs=None))
    await runner.run()


logger.remove()
logger.add(sys.stderr, level="WARNING")
asyncio.run(main(**json.loads(sys.argv[1])))
