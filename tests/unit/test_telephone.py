import base64

import numpy as np
import pytest

from app.speech.audio import SOCKET_RATE, from_pcm16, to_pcm16
from app.speech.g711 import G711Stream
from app.web.phone.earpiece import Earpiece
from app.web.phone.keypad import Keypad


def tone(pitch):
    return to_pcm16(0.5 * np.sin(2 * np.pi * pitch * np.arange(SOCKET_RATE) / SOCKET_RATE))


@pytest.mark.parametrize(
    ("law", "silent", "loudest", "level"),
    [("pcm_mulaw", 0xFF, 0x80, 32124), ("pcm_alaw", 0xD5, 0xAA, 32256)],
)
def test_g711_has_the_standards_codes_and_keeps_only_the_telephones_band(
    law, silent, loudest, level
):
    def loudness(pitch):
        return from_pcm16(G711Stream(law).decode(G711Stream(law).encode(tone(pitch))))[500:].std()

    assert G711Stream(law).encode(bytes(60)) == bytes([silent]) * 10
    steady = from_pcm16(G711Stream(law).decode(bytes([loudest]) * 100))[200:]
    assert 32768 * steady == pytest.approx(level, abs=20)
    assert loudness(3000) == pytest.approx(0.5 / 2**0.5, rel=0.02)
    assert loudness(5000) < 0.002  # it would fold back to 3 kHz


def test_g711_is_the_same_wherever_the_chunks_are_cut():
    pcm, stream = tone(440), G711Stream("pcm_mulaw")
    pieces = (stream.encode(pcm[start : start + 202]) for start in range(0, len(pcm), 202))
    assert b"".join(pieces) == G711Stream("pcm_mulaw").encode(pcm)


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


async def test_a_paused_reply_goes_on_from_where_it_was_and_a_stopped_one_says_how_far_it_got():
    sent, clock, reply = [], Clock(), bytes(range(240)) * 100

    async def send(message):
        sent.append(message)

    earpiece = Earpiece(send, "MZ1", clock)
    await earpiece.play("item", reply[:16_000])
    clock.now += 0.5
    await earpiece.pause()
    assert sent[-1] == {"event": "clear", "streamSid": "MZ1"}
    earpiece.reached(sent[-2]["mark"]["name"])  # cleared marks come back too
    assert not earpiece.is_quiet
    sent.clear()
    await earpiece.play("item", reply[16_000:])
    clock.now += 9
    await earpiece.resume()
    again = b"".join(base64.b64decode(one["media"]["payload"]) for one in sent if "media" in one)
    assert again == reply[4000:]
    clock.now += 0.25
    assert await earpiece.stop() == ("item", 750)
    assert earpiece.is_quiet


def test_an_entry_on_the_keypad_ends_with_a_pause():
    keypad = Keypad(clock := Clock())
    for key in "12A3":
        keypad.press(key)
        clock.now += 2
        assert keypad.take_entry() == ""
    clock.now += 1
    assert (keypad.take_entry(), keypad.take_entry()) == ("123", "")
