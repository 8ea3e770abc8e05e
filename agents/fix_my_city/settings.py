"""What a city may set. `docs/fix-my-city.md` lists them."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Annotated

from pydantic import Field, SecretStr

from agents.fix_my_city.draft import LONGEST_PLACE
from app import kit


class CitySettings(kit.AgentSettings):
    default_city: Annotated[str, Field(max_length=LONGEST_PLACE)] | None = None
    emergency_number: str = Field("112", min_length=1, max_length=40)
    overdue_days: int = Field(14, ge=1, le=3650)
    open311_key: SecretStr | None = None


def city_settings() -> CitySettings:
    return kit.settings(CitySettings)


@asynccontextmanager
async def checked_at_start() -> AsyncIterator[None]:
    """A bad setting should stop the server, not a resident's first report."""
    city_settings()
    yield
