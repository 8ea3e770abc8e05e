import asyncio
import json
import threading
from pathlib import Path

import numpy as np
import pytest

from app.errors import SpeechFailed
from app.language.languages import find_language
from app.models.files import ModelFiles
from app.settings import Settings
from app.speech.activity import ActivityModel, ActivityStream
from app.speech.audio import HEARING_RATE, SOCKET_RATE, encode_wav, from_pcm16, resample, to_pcm16
from app.speech.engines import SpeechEngines
from app.speech.synthesiser import Synthesiser
from app.speech.workers import Workers
from app.voice import microphone
from tests.support.speech import silence, spoken


async def test_endpoints_hear_and_speak_and_name_their_failures(model):
    base = model.environment["LITELLM_API_BASE"]
    settings = Settings(
        _env_file=None, stt_api_base=base, stt_api_key="ears", tts_api_base=base, voices="de=hans"
    )
    engines, german, second = SpeechEngines(settings), find_language("de"), np.zeros(HEARING_RATE)
    with pytest.raises(SpeechFailed, match="recogniser's endpoint answered 503"):
        await engines.transcribe(second)
    model.audio_answers |= {"transcriptions": b'{"text": " Hallo. "}', "speech": b"<html>"}
    with pytest.raises(SpeechFailed, match="not audio"):
        await engines.speak("Tag.")

    model.audio_answers["speech"] = encode_wav(second)
    assert await engines.transcribe(second, german) == "Hallo."
    assert len(await engines.speak("**Tag.**", german)) == len(silence(1))
    assert await engines.speak("Tag.", german)  # remembered, so there is no fifth request
    await engines.close()
    *_, (_, key, upload), (_, no_key, request) = model.audio_requests
    assert (len(model.audio_requests), key, no_key) == (4, "Bearer ears", None)
    assert b'name="language"\r\n\r\nde' in upload
    assert json.loads(request).items() >= {"voice": "hans", "input": "Tag."}.items()


def test_a_voice_stands_out_from_a_crowd_that_never_stops():
    talk = from_pcm16(spoken("People in a busy room go on talking about the news and the weather."))
    chance = np.random.default_rng(0)
    crowd = sum(
        np.resize(np.roll(talk, chance.integers(len(talk))), 12 * SOCKET_RATE) for _ in range(12)
    )
    room, order = crowd * 0.2 * talk.std() / crowd.std(), from_pcm16(spoken("A small latte."))
    room[7 * SOCKET_RATE :][: len(order)] += order
    frames = asyncio.run(microphone.Microphone(ActivityModel).frames_in(to_pcm16(room), False))
    voiced = [at * 0.032 for at, one in enumerate(frames) if one.probability > 0.5 and at > 190]
    assert 7 <= voiced[0] < 7.4 < 7.7 < voiced[-1] < 7.2 + len(order) / SOCKET_RATE


def test_after_a_silence_the_detector_has_forgotten_the_last_voice():
    def scores_of_a_word(before):
        stream = ActivityStream(ActivityModel())
        pcm = before.ljust(len(silence(8)), b"\0") + spoken("Six.")
        audio = resample(from_pcm16(pcm), SOCKET_RATE, HEARING_RATE)
        frames = np.split(audio, range(512, len(audio), 512))
        return [score for frame in frames for _, score in stream.feed(frame)][250:260]

    talk = spoken("This is a loud and rather long sentence.")
    assert scores_of_a_word(talk) == pytest.approx(scores_of_a_word(b""), abs=0.1)


async def test_urgent_jobs_go_first_and_cancelled_ones_not_at_all():
    workers, busy, order = Workers("test", 1), threading.Event(), []
    jobs = {"hold": True, "later": False, "dropped": True, "first": True}
    tasks = [
        asyncio.create_task(
            workers.run(lambda name=name: (busy.wait(), order.append(name)), urgent)
        )
        for name, urgent in jobs.items()
    ]
    await asyncio.sleep(0)
    tasks[0].cancel()
    tasks[2].cancel()
    busy.set()
    await asyncio.wait(tasks)
    assert order == ["hold", "first", "later"]
    assert workers.are_idle


async def test_audio_past_the_burst_is_read_at_a_limited_pace(monkeypatch):
    waits = []

    async def wait(seconds):
        waits.append(seconds)

    monkeypatch.setattr(microphone, "BURST_S", 2)
    monkeypatch.setattr(microphone.asyncio, "sleep", wait)
    listening = microphone.Microphone(ActivityModel)
    await listening.frames_in(silence(1), may_be_echo=False)
    assert waits == []
    await listening.frames_in(silence(11), may_be_echo=False)
    assert waits[0] > 1


def test_a_voice_in_halves_streams_what_the_whole_voice_says(tmp_path):
    files = ModelFiles(Settings(_env_file=None))
    voice = files.voice("en_US-john-medium")
    config = json.loads(Path(f"{voice}.json").read_bytes())
    config["inference"] |= {"noise_scale": 0, "noise_w": 0}
    (tmp_path / "steady.onnx").symlink_to(voice)
    (tmp_path / "steady.onnx.json").write_text(json.dumps(config))
    whole, halves = (
        list(Synthesiser(tmp_path / "steady.onnx", 2, parts).pieces("The pieces join up exactly."))
        for parts in (None, files.voice_halves(voice))
    )
    assert len(whole) == 1 < len(halves)
    joined = from_pcm16(b"".join(sound.pcm for sound in halves))
    assert np.allclose(joined, from_pcm16(whole[0].pcm), atol=0.01)
