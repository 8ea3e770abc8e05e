import io

import av
import numpy as np
import pytest

from app.errors import BadInput, TooLarge
from app.speech.audio import HEARING_RATE, MicrophoneStream, decode_recording, encode_mp3, to_pcm16


def tone(rate, seconds=1):
    return (0.5 * np.sin(2 * np.pi * 440 * np.arange(rate * seconds) / rate)).astype(np.float32)


def encoded(container_format, codec, rate, layout, samples, repeats=1):
    file = io.BytesIO()
    with av.open(file, "w", format=container_format) as container:
        stream = container.add_stream(codec, rate=rate, layout=layout)
        for _ in range(repeats):
            frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
            frame.sample_rate = rate
            container.mux(stream.encode(frame))
        container.mux(stream.encode(None))
    file.seek(0)
    return file


def pitch(samples):
    return np.abs(np.fft.rfft(samples)).argmax() * HEARING_RATE / len(samples)


@pytest.mark.parametrize(
    "kind",
    [
        ("wav", "pcm_s24le", 44100, "stereo"),
        ("wav", "pcm_mulaw", 8000, "mono"),
        ("webm", "libopus", 48000, "mono"),
        ("ogg", "libopus", 48000, "stereo"),
        ("mp4", "aac", 44100, "stereo"),
        ("adts", "aac", 22050, "mono"),
        ("flac", "flac", 96000, "mono"),
        ("mp3", "mp3", 32000, "stereo"),
        ("aiff", "pcm_s16be", 11025, "mono"),
    ],
)
def test_common_formats_decode_to_the_same_sound(kind):
    samples = decode_recording(encoded(*kind, tone(kind[2])))
    assert len(samples) == pytest.approx(HEARING_RATE, rel=0.1)
    assert pitch(samples) == pytest.approx(440, abs=3)


def test_our_mp3_plays():
    mp3 = encode_mp3(to_pcm16(tone(24000)))
    assert pitch(decode_recording(io.BytesIO(mp3))) == pytest.approx(440, abs=3)


@pytest.mark.parametrize("content", [b"", b"hello" * 100, b"RIFF\0\0\0\0WAVEfmt ", b"%PDF-1.7\n"])
def test_what_is_not_audio_is_refused(content):
    with pytest.raises(BadInput, match="audio"):
        decode_recording(io.BytesIO(content))


def test_a_playlist_cannot_make_the_decoder_open_another_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "other.wav").write_bytes(
        encoded("wav", "pcm_s16le", 8000, "mono", tone(8000)).read()
    )
    with pytest.raises(BadInput):
        decode_recording(io.BytesIO(b"ffconcat version 1.0\nfile other.wav\n"))


def test_a_small_file_that_decodes_to_hours_is_refused():
    file = encoded("flac", "flac", 8000, "mono", np.zeros(8000 * 60, np.float32), repeats=120)
    assert len(file.getvalue()) < 3_000_000
    with pytest.raises(TooLarge, match="5 minutes"):
        decode_recording(file)


def test_the_microphone_may_be_cut_anywhere():
    pcm, stream = to_pcm16(tone(24000)), MicrophoneStream()
    pieces = [stream.feed(pcm[start : start + 333]) for start in range(0, len(pcm), 333)]
    whole = MicrophoneStream().feed(pcm)
    assert np.allclose(np.concatenate(pieces)[:15000], whole[:15000], atol=1e-4)


@pytest.mark.parametrize(("pitch", "level"), [(300, 1), (6000, 1), (10_000, 0)])
def test_the_microphone_holds_nothing_back_and_folds_nothing_in(pitch, level):
    tone = to_pcm16(0.5 * np.sin(2 * np.pi * pitch * np.arange(2304) / 24_000))
    microphone = MicrophoneStream()
    frames = [microphone.feed(tone[start : start + 1536]) for start in (0, 1536, 3072)]
    assert list(map(len, frames)) == [512] * 3
    assert np.concatenate(frames)[100:].std() == pytest.approx(level * 0.5 / 2**0.5, abs=0.005)
