"""Which recogniser a language gets, and what is told while it is fetched."""

import asyncio
import threading

import pytest

from app.language.languages import find_language
from app.models.store import download, download_listener
from app.settings import Settings
from app.speech.fetch import Fetches, Status
from app.speech.recognisers import whispers_for


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["base.en", "small", "large-v3-turbo"]),
        ({"whisper_model": "base"}, ["base", "base", "base"]),
        ({"whisper_model": "tiny", "whisper_models": "kn=medium"}, ["tiny", "tiny", "medium"]),
    ],
)
def test_a_setting_wins_over_a_languages_default(settings, expected):
    given = Settings(_env_file=None, **settings)
    assert [whispers_for(find_language(code), given)[0] for code in ("en", "de", "kn")] == expected


async def test_progress_is_told_and_a_stand_in_is_used_but_not_called_ready():
    halfway, rest, loaded = threading.Event(), threading.Event(), []

    def load(name):
        if name == "absent":
            raise OSError("no such model")
        download_listener.get()(20_000_000, 80_000_000)
        halfway.set()
        rest.wait()
        loaded.append(name)
        return name

    fetches = Fetches(load)
    fetch = fetches.of("absent", "small")
    await asyncio.to_thread(halfway.wait)
    assert (fetch.status, fetch.model) == (Status("fetching", 0.25), None)
    rest.set()
    assert (await fetch.shortly(), fetch.status) == ("small", Status("unavailable"))
    assert await fetches.of("small").shortly() == "small"
    assert (fetches.of("small").status, loaded) == (Status("ready"), ["small"])


def test_a_download_tells_its_listener(tmp_path):
    told = []
    token = download_listener.set(lambda *sizes: told.append(sizes))
    size = download("openai/whisper-tiny", "tokenizer.json", tmp_path).stat().st_size
    download_listener.reset(token)
    assert told[-1] == (size, size)
