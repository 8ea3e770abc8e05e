"""Chromium, with a WAV file as its microphone."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from playwright.sync_api import Browser, Playwright

from tests.support.speech import wav


def launch(
    playwright: Playwright, scratch: Path, microphone: bytes | None, flags: Sequence[str] = ()
) -> Browser:
    flags = ["--use-fake-device-for-media-stream", "--enable-unsafe-swiftshader", *flags]
    if microphone:
        (scratch / "microphone.wav").write_bytes(wav(microphone))
        flags.append("--use-fake-ui-for-media-stream")
        flags.append(f"--use-file-for-fake-audio-capture={scratch}/microphone.wav%noloop")
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    return playwright.chromium.launch(executable_path=next(filter(None, found), None), args=flags)
