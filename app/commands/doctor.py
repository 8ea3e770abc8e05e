"""`maatu doctor`: each thing that Maatu runs on, and how to mend it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path

import psutil
from redis.asyncio import Redis

from app.commands import probes
from app.commands.advice import advice_on_models
from app.conversation.catalogue import Catalogue
from app.conversation.relay import Relay
from app.errors import MaatuError
from app.kit.runtime import Runtime, install
from app.kit.turn import Caller, Turn, active_turn
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.audio import HEARING_RATE, SOCKET_RATE, from_pcm16, resample
from app.speech.engines import SpeechEngines

_ENDPOINT = "Check LITELLM_MODEL_NAME, LITELLM_API_BASE and LITELLM_API_KEY, or MAATU_LLM_MODEL."
_TOOLS = "Choose a model that can, and switch on its server's tool calling."
_LARGER = "Choose a larger model."
_PATIENCE_S = 5


class Doctor:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._runtime = Runtime(settings)
        self._is_well = True

    async def examine(self, agents: Path | None) -> bool:
        logging.disable(logging.ERROR)  # each finding is told once, below
        settings, runtime = self._settings, self._runtime
        install(runtime)
        active_turn.set(
            Turn(Caller("doctor", "doctor"), "doctor", "", "doctor")
        )  # errors then raise
        try:
            has_models = await self._check("Model files", self._files, "Run: maatu models")
            if has_models:
                await self._check(
                    "Speech", self._speech, "Delete that model's folder and run: maatu models"
                )
            if base := settings.agent_base_url:
                await self._check(
                    "Agents service", partial(self._relay, base), "Check MAATU_AGENT_BASE_URL."
                )
            elif (has_models or not settings.uses_embedded_model) and await self._check(
                "Language model", self._answers, _ENDPOINT
            ):
                await self._check("Tool calls", probes.calls_a_tool, _TOOLS)
                await self._check("Tool results", probes.reads_a_result, _TOOLS)
                await self._check("Structured answers", probes.fills_a_shape, _LARGER)
                for lack in sorted(runtime.endpoint.lacks):
                    print(f"note    Language model: {lack}")
            await self._check(
                "Database", self._database, "Check that it is running, and may be written."
            )
            if url := settings.redis_url:
                await self._check(
                    "Redis", partial(_ping, url), "Check MAATU_REDIS_URL, or unset it."
                )
            await self._agents(Catalogue.discover(runtime.database, agents))
            if advice := advice_on_models(settings, psutil.virtual_memory().total):
                print(f"note    Models: {advice}")
        finally:
            await runtime.database.close()
            if runtime.endpoint.embedded:
                runtime.endpoint.embedded.stop()
        return self._is_well

    async def _check(self, name: str, check: Callable[[], Awaitable[str]], cure: str = "") -> bool:
        try:
            print(f"ok      {name}: {await check()}", flush=True)
        except Exception as error:  # whatever it is, the other checks must still run
            told = [str(error) or type(error).__name__, *getattr(error, "__notes__", ())]
            self._fail(name, " ".join(told), cure)
            return False
        return True

    def _fail(self, name: str, reason: str, cure: str) -> None:
        self._is_well = False
        print(f"FAILED  {name}: {' '.join(reason.split())}" + (cure and f"\n        {cure}"))

    async def _files(self) -> str:
        found = ModelFiles(self._settings, may_fetch=False).fetch_all()
        return ", ".join(name for _job, name, _path in found)

    async def _speech(self) -> str:
        engines = SpeechEngines(self._settings)
        try:
            said = from_pcm16(await engines.speak("Good morning."))
            heard = await engines.transcribe(resample(said, SOCKET_RATE, HEARING_RATE))
        finally:
            await engines.close()
        if not heard:
            raise MaatuError("nothing was heard in the voice's own words")
        return f'it said "Good morning." and heard "{heard}"'

    async def _relay(self, base: str) -> str:
        if not await Relay(base, self._settings, _PATIENCE_S).is_reachable():
            raise MaatuError("it does not answer")
        return "it answers"

    async def _answers(self) -> str:
        await probes.chats()
        return f"{self._settings.litellm_model_name or self._settings.llm_model} answers"

    async def _database(self) -> str:
        await self._runtime.database.open()
        return f"{self._runtime.database.name} opens, and is up to date"

    async def _agents(self, catalogue: Catalogue) -> None:
        for name, reason in catalogue.broken.items():
            self._fail(f"Agent {name}", reason, "Mend it, or take its folder away.")
        for agent in catalogue:
            if check := agent.profile.check:
                async with (agent.profile.lifespan or nullcontext)():
                    await self._check(agent.profile.title, check)


async def _ping(url: str) -> str:
    async with asyncio.timeout(_PATIENCE_S), Redis.from_url(url) as redis:
        await redis.ping()
    return "it answers"
