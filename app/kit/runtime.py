"""The services that every agent in this process shares.

The server installs them at start. Under `adk run` or `adk web` there is no server, so they are
made from the settings on first use.
"""

import threading
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from app.llm.endpoint import Endpoint
from app.models.embedded import EmbeddedModel
from app.models.encoder import SentenceEncoder, encoder_in
from app.models.entailment import EntailmentModel, entailment_in
from app.models.files import ModelFiles
from app.settings import AgentSettings, Settings, load_settings, read_settings
from app.storage.counters import Counters
from app.storage.database import Database
from app.understanding.lanes import Lanes
from app.understanding.learner import Learner, learner_for

if TYPE_CHECKING:
    from app.kit.team import Team

T = TypeVar("T")
Own = TypeVar("Own", bound=AgentSettings)


class Runtime:
    def __init__(self, settings: Settings, embedded: EmbeddedModel | None = None) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.endpoint = Endpoint(settings, embedded)
        self.reading = Lanes()
        self.team: Team | None = None
        self.rate_counters = Counters(settings.redis_url) if settings.rate_limit != "off" else None
        self.agent_settings: dict[type[AgentSettings], AgentSettings] = {}
        self._other_endpoints: dict[str, Endpoint] = {}
        self._encoder: SentenceEncoder | None = None
        self._entailment: list[EntailmentModel | None] = []
        self._loading, self._loading_entailment = threading.Lock(), threading.Lock()

    def endpoint_for(self, model_name: str | None) -> Endpoint:
        if model_name is None:
            return self.endpoint
        if model_name not in self._other_endpoints:
            other = self.settings.model_copy(update={"litellm_model_name": model_name})
            self._other_endpoints[model_name] = Endpoint(other)
        return self._other_endpoints[model_name]

    def learner(self) -> Learner:
        """Blocks while the encoder loads."""
        return learner_for(self.encoder(), self.settings.models_dir)

    def encoder(self) -> SentenceEncoder:
        """Blocks while the model loads."""
        with self._loading:
            if self._encoder is None:
                self._encoder = encoder_in(
                    *ModelFiles(self.settings).embeddings(), self.settings.threads
                )
            return self._encoder

    def entailment(self) -> EntailmentModel | None:
        """Blocks while the model loads, which is left until someone needs it."""
        with self._loading_entailment:
            if not self._entailment:
                folder = ModelFiles(self.settings).entailment()
                self._entailment = [
                    entailment_in(folder, self.settings.threads) if folder else None
                ]
            return self._entailment[0]


_installed: Runtime | None = None


def install(services: Runtime) -> None:
    global _installed
    _installed = services


def runtime() -> Runtime:
    if _installed is None:
        install(Runtime(load_settings()))
    assert _installed is not None
    return _installed


def settings(kind: type[Own]) -> Own:
    """An agent's own settings, read once."""
    known = runtime().agent_settings
    if kind not in known:
        known[kind] = read_settings(kind)
    return cast(Own, known[kind])


async def reading(text: str, read: Callable[[], T]) -> T:
    """Runs a grammar's work on `text` off the event loop. Long messages take turns."""
    return await runtime().reading.of(text, read)


def cache_folder(name: str) -> Path:
    """For files that can be fetched again. It may not exist yet."""
    return runtime().settings.data_dir / "cache" / name
