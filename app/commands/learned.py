"""What `maatu eval` and `maatu misses` both start from."""

import logging
from pathlib import Path

from app.conversation.catalogue import Catalogue
from app.errors import BadInput
from app.kit.runtime import Runtime, install
from app.kit.understanding import Understanding
from app.settings import load_settings


def understanding_named(agent: str, agents: Path | None) -> Understanding:
    """Installs the runtime too, though it opens neither the database nor a language model."""
    logging.disable(logging.ERROR)  # if this agent is broken, `find` says why
    install(services := Runtime(load_settings()))
    services.team = catalogue = Catalogue.discover(services.database, agents)
    if (understanding := catalogue.find(agent).profile.understanding) is None:
        raise BadInput(f"{agent} has no tools with examples in a locales/en/examples.yaml.")
    return understanding


def printable(text: str) -> str:
    """One line that cannot steer a terminal. Indic scripts need their joiners."""
    kept = (one if one.isprintable() or one in "\u200c\u200d" else " " for one in text)
    return " ".join("".join(kept).split())
