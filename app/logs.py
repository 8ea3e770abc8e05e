"""One JSON object on each line of standard error. Transcripts and keys are never given to it."""

import json
import logging
from contextvars import ContextVar
from datetime import UTC, datetime

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


class _AsJson(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        entry = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": record.getMessage(),
            "request_id": request_id.get(),
            **getattr(record, "fields", {}),
            "exception": record.exc_info and self.formatException(record.exc_info),
        }
        return json.dumps({key: value for key, value in entry.items() if value is not None})


def configure(level: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_AsJson())
    # Libraries log prompts and addresses below this level.
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for ours in ("app", "agents"):
        logging.getLogger(ours).setLevel(level.upper())
    # ADK logs a traceback for each failure that the turn function already reports in one line.
    logging.getLogger("google_adk").setLevel(logging.CRITICAL)
