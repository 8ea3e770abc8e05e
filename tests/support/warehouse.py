"""The simulation's refusals, as a user hears them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

import pytest

from agents.warehouse_orchestrator.simulation.notes import Refusal
from agents.warehouse_orchestrator.wording import worded


@contextmanager
def refused(reason: str) -> Iterator[None]:
    """`reason` is a pattern that the English words must hold."""
    with pytest.raises(Refusal) as raised:
        yield
    assert re.search(reason, words := worded(raised.value.note)), words
