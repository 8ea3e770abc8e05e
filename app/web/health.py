"""Whether the server is alive and ready, and its metrics."""

from typing import Literal

import sqlalchemy as sa
from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from pydantic import BaseModel

from app.storage.database import Database
from app.web.services import Using

router = APIRouter(tags=["health"])


class Readiness(BaseModel):
    status: Literal["ok", "degraded"]
    checks: dict[str, Literal["ok", "unreachable"]]


@router.get("/health")
@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/ready")
async def ready(services: Using) -> Readiness:
    """The port opens only after every model is warm; these are what can fail later."""
    relay = services.conversations.relay
    working = {
        "agents" if relay else "llm": await (relay or services.runtime.endpoint).is_reachable(),
        "database": await _answers(services.runtime.database),
    }
    return Readiness(
        status="ok" if all(working.values()) else "degraded",
        checks={name: "ok" if works else "unreachable" for name, works in working.items()},
    )


@router.get("/metrics", response_class=Response)
def metrics() -> Response:
    return Response(generate_latest(), media_type=CONTENT_TYPE_LATEST)


async def _answers(database: Database) -> bool:
    try:
        await database.query(sa.select(1))
    except Exception:  # drivers raise their own kinds when connecting
        return False
    return True
