"""Every setting, read from the environment or `.env`."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar
from urllib.parse import urlsplit

import limits
import platformdirs
from pydantic import (
    BeforeValidator,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from app.decoding import encoding_of
from app.errors import StartupError

_ASYNC_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+asyncpg",
    "postgresql": "postgresql+asyncpg",
}
# The speech models and a small language model gain nothing from more.
_MOST_USEFUL_THREADS = 8
_WHISPERS = {"light": "base.en", "strong": "small"}
_LLMS = {"light": "HuggingFaceTB/SmolLM2-1.7B-Instruct", "strong": "HuggingFaceTB/SmolLM3-3B"}


def _default_threads() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_USEFUL_THREADS)


def _require_web_address(address: str) -> str:
    parts = urlsplit(address)
    if parts.scheme not in ("http", "https") or not parts.hostname:
        raise ValueError("expected an address that starts with http:// or https://")
    return address.rstrip("/")


class AgentSettings(BaseSettings):
    """Each field is read from `MAATU_<NAME>`."""

    model_config = SettingsConfigDict(
        env_prefix="MAATU_",
        env_file=".env",
        env_ignore_empty=True,
        extra="ignore",
    )


Kind = TypeVar("Kind", bound=AgentSettings)


class Settings(AgentSettings):
    host: str = "127.0.0.1"
    port: int = Field(default=8000, ge=0, le=65535)
    data_dir: Path = platformdirs.user_data_path("maatu")
    models_dir: Path = platformdirs.user_cache_path("maatu") / "models"
    database_url: str | None = None
    redis_url: str | None = None
    api_key: SecretStr | None = None
    allowed_origins: Annotated[tuple[str, ...], NoDecode] = ()
    rate_limit: str = "600/minute"
    public_agents: Annotated[tuple[str, ...], NoDecode] = ()
    visitor_rate_limit: str = "30/minute"
    public_url: str | None = None
    twilio_auth_token: SecretStr | None = None
    transfer_number: str | None = None
    trusted_proxies: str = ""
    agent_base_url: str | None = None
    max_voice_calls: int = Field(default_factory=lambda: 4 * _default_threads(), ge=1)
    idle_timeout: float = Field(default=600, gt=0, description="seconds")
    keep_days: float | None = Field(default=None, gt=0, le=36500)
    map_tiles: str | None = None
    map_attribution: str = "© OpenStreetMap contributors"
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"], BeforeValidator(str.lower)
    ] = "info"

    model_set: Annotated[Literal["light", "strong"], BeforeValidator(str.lower)] = "light"
    whisper_model: str = Field(default_factory=lambda given: _WHISPERS[given["model_set"]])
    whisper_models: Annotated[dict[str, str], NoDecode] = {}
    voice: str = "en_US-ljspeech-medium"
    voices: Annotated[dict[str, str], NoDecode] = {}
    named_voices: Annotated[dict[str, str], NoDecode] = {}
    device: Literal["auto", "cpu", "cuda"] = "auto"
    embedding_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    entailment_model: str = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
    llm_model: str = Field(default_factory=lambda given: _LLMS[given["model_set"]])
    llm_context: int = Field(default=3072, ge=1024, description="tokens")
    model_timeout: float = Field(default=30, gt=0, le=3600, description="seconds")
    tool_timeout: float = Field(default=20, gt=0, le=600, description="seconds")
    threads: int = Field(default_factory=_default_threads, ge=1, le=256)

    stt_api_base: str | None = None
    stt_api_key: SecretStr | None = None
    stt_model: str = "whisper-1"
    tts_api_base: str | None = None
    tts_api_key: SecretStr | None = None
    tts_model: str = "tts-1"
    tts_voice: str = "alloy"

    litellm_model_name: str | None = Field(default=None, validation_alias="LITELLM_MODEL_NAME")
    litellm_api_base: str | None = Field(default=None, validation_alias="LITELLM_API_BASE")
    litellm_api_key: SecretStr | None = Field(default=None, validation_alias="LITELLM_API_KEY")

    @field_validator("data_dir", "models_dir")
    @classmethod
    def _absolute(cls, folder: Path) -> Path:
        folder = folder.expanduser().absolute()
        if folder.exists() and not folder.is_dir():
            raise ValueError(f"{folder} is a file, not a folder")
        return folder

    @field_validator("map_tiles")
    @classmethod
    def _tile_address(cls, url: str | None) -> str | None:
        if url and not re.fullmatch(r"https?://(\{s\}\.)?[a-zA-Z\d.:-]+/\S*\{z\}\S*", url):
            raise ValueError("expected an address such as https://example.org/{z}/{x}/{y}.png")
        return url

    @field_validator("database_url")
    @classmethod
    def _with_async_driver(cls, url: str | None) -> str | None:
        if url is None:
            return None
        scheme, separator, rest = url.partition("://")
        driver = _ASYNC_DRIVERS.get(scheme.partition("+")[0])
        if not separator or driver is None:
            raise ValueError("expected a URL that starts with sqlite:/// or postgresql://")
        try:
            _ = urlsplit(url).port
        except ValueError:
            raise ValueError("the host or port cannot be read") from None
        if driver.startswith("sqlite") and rest in ("", "/", "/:memory:"):
            raise ValueError("expected the path of a SQLite file")
        return f"{driver}://{rest}"

    @field_validator("allowed_origins", mode="before")
    @classmethod
    def _comma_separated(cls, origins: Any) -> tuple[str, ...]:
        listed = origins.replace(",", " ").split() if isinstance(origins, str) else origins
        return tuple(one if one == "*" else _require_web_address(one).lower() for one in listed)

    @field_validator("public_agents", mode="before")
    @classmethod
    def _names(cls, names: Any) -> Any:
        return names.replace(",", " ").split() if isinstance(names, str) else names

    @field_validator("named_voices", mode="before")
    @classmethod
    def _by_name(cls, voices: Any) -> Any:
        if not isinstance(voices, str):
            return voices
        pairs = [pair.partition("=") for pair in voices.split(",") if pair.strip()]
        if not all(name.strip() and voice.strip() for name, _, voice in pairs):
            raise ValueError("expected pairs such as ash=en_US-john-medium, separated by commas")
        return {name.strip(): voice.strip() for name, _, voice in pairs}

    @field_validator("transfer_number")
    @classmethod
    def _dialled(cls, number: str | None) -> str | None:
        number = number and re.sub(r"[\s().-]", "", number)
        if number and not re.fullmatch(r"\+[1-9][0-9]{6,14}", number):
            raise ValueError("expected a number with its country code, such as +442079460000")
        return number

    @field_validator("redis_url")
    @classmethod
    def _redis_address(cls, url: str | None) -> str | None:
        if url and not url.startswith(("redis://", "rediss://")):
            raise ValueError("expected a URL that starts with redis:// or rediss://")
        return url

    @field_validator("rate_limit", "visitor_rate_limit")
    @classmethod
    def _rate_or_off(cls, rate: str) -> str:
        rate = rate.strip().lower()
        try:
            return rate if rate == "off" or limits.parse(rate).amount else "off"
        except ValueError:
            raise ValueError("expected a rate such as 600/minute, or off") from None

    @field_validator("voices", "whisper_models", mode="before")
    @classmethod
    def _by_language(cls, names: Any, info: ValidationInfo) -> Any:
        if not isinstance(names, str):
            return names
        pairs = [pair.partition("=") for pair in names.split(",") if pair.strip()]
        if not all(len(code.strip()) == 2 and name.strip() for code, _, name in pairs):
            example = "de_DE-kerstin-low" if info.field_name == "voices" else "small"
            raise ValueError(f"expected pairs such as de={example}, separated by commas")
        return {code.strip().lower(): name.strip() for code, _, name in pairs}

    @field_validator(
        "litellm_api_base", "stt_api_base", "tts_api_base", "agent_base_url", "public_url"
    )
    @classmethod
    def _web_address(cls, address: str | None) -> str | None:
        return address and _require_web_address(address)

    @model_validator(mode="after")
    def _endpoint_has_a_model(self) -> Self:
        if (self.litellm_api_base or self.litellm_api_key) and not self.litellm_model_name:
            raise ValueError(
                "LITELLM_MODEL_NAME is needed when LITELLM_API_BASE or LITELLM_API_KEY is set"
            )
        return self

    @property
    def uses_embedded_model(self) -> bool:
        return self.litellm_model_name is None and self.agent_base_url is None

    @property
    def database(self) -> str:
        return self.database_url or f"sqlite+aiosqlite:///{self.data_dir / 'maatu.db'}"


def load_settings(**overrides: Any) -> Settings:
    return read_settings(Settings, **overrides)


def read_settings(kind: type[Kind], **overrides: Any) -> Kind:
    """Read the settings. The error names the bad one but not its value, which may be a secret."""
    given = {name: value for name, value in overrides.items() if value is not None}
    env = Path(".env")
    try:
        given["_env_file_encoding"] = encoding_of(env.read_bytes()) if env.is_file() else None
        return kind(**given)
    except (UnicodeError, OSError) as error:
        raise StartupError(f".env cannot be read: {error}") from None
    except ValidationError as error:
        problem = error.errors()[0]
        reason = problem["msg"].removeprefix("Value error, ")
        if not problem["loc"]:
            raise StartupError(reason) from None
        name = str(problem["loc"][0]).upper()
        prefix = "" if name.startswith("LITELLM_") else "MAATU_"
        raise StartupError(f"{prefix}{name}: {reason}") from None
