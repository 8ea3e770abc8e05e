import subprocess

import pytest

from app.testing.model import DEFAULT_REPLY
from tests.clients.firefox import ENTER, IS_INSTALLED, TAB, firefox, sound_card
from tests.support.speech import silence, spoken, wav

LOG = "document.querySelector('maatu-widget')?.shadowRoot.querySelector('[role=log]')"


@pytest.mark.skipif(not IS_INSTALLED, reason="needs Firefox, PulseAudio and paplay")
def test_the_widget_works_by_keyboard_on_another_site(server, site, model, tmp_path):
    report = silence(1) + spoken("There is a big pothole on Station Road in London.") + silence(2)
    (tmp_path / "report.wav").write_bytes(wav(report))
    with sound_card(tmp_path) as environment, firefox(tmp_path, environment) as tab:

        def opened(query):
            tab.visit(f"{site.url}/?{query}")
            tab.until(LOG)
            tab.press(TAB + TAB + ENTER)

        def shown(words):
            tab.until(f"{LOG}.textContent.includes({words!r})")

        opened("agent=fix_my_city")
        shown("I can file a report")
        tab.press(" ")
        tab.until("told.at(-1).status === 'listening'")
        subprocess.run(
            ["paplay", "-d", "mouth", tmp_path / "report.wav"], env=environment, check=True
        )
        shown("Got it, a pothole")
        tab.until("told.some(({ status }) => status === 'speaking')")
        tab.until("told.at(-1).status === 'listening'")  # it has played to its end
        tab.press(f"{TAB}yesterday at 6 pm{ENTER}")
        shown("Shall I file it?")
        assert tab.evaluate(f"getComputedStyle({LOG}).letterSpacing") == "normal"

        opened("agent=llm&secret-url=/secret")
        shown(DEFAULT_REPLY)
