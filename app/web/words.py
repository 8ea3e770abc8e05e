"""The pages' words in one language: the app's own, and each agent's under `agents.NAME`."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from app.conversation.discovery import Agent
from app.language.languages import Language
from app.language.locales import Locales

PageWords = dict[str, str | list[str]]

OWN = Locales(Path(__file__).with_name("locales"))


def words_for(language: Language, agents: Sequence[Agent]) -> PageWords:
    """English stands in for what is missing. It reads files the first time."""
    words: PageWords = {}
    for code in ("en", language.code):
        for agent in agents:
            own = profile_words(agent) if code == "en" else {}
            if agent.folder:
                own |= page_words(Locales(agent.folder / "locales"), code)
            words |= _flattened(own, f"agents.{agent.name}.")
        words |= page_words(OWN, code)
    for agent in agents:  # suggestions are sent in the language that they are written in
        is_english = words[f"agents.{agent.name}.examples"] == list(agent.profile.examples)
        words[f"agents.{agent.name}.language"] = "en" if is_english else language.code
    return words


def profile_words(agent: Agent) -> PageWords:
    """What an agent's code says in English, under the keys that translate it."""
    profile = agent.profile
    words: PageWords = {"title": profile.title, "description": agent.description}
    words["examples"] = list(profile.examples)
    if profile.tab:
        words["tab"] = profile.tab
    return words | {f"pages.{page.path}": page.title for page in profile.pages}


@cache
def page_words(source: Locales, code: str) -> PageWords:
    return _flattened(source.read(code, "page"), "")


def _flattened(entries: Mapping[Any, Any], prefix: str) -> PageWords:
    words: PageWords = {}
    for key, entry in entries.items():
        is_group = isinstance(entry, dict)
        words |= _flattened(entry, f"{prefix}{key}.") if is_group else {f"{prefix}{key}": entry}
    return words
