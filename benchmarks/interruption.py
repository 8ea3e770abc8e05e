"""From speech at the browser's microphone to silence at its output."""

import statistics
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.clips import instant_model, synthetic
from benchmarks.figures import Figure
from tests.support.browser import launch
from tests.support.server import Server
from tests.support.speech import silence

_OBJECTIONS = ("Stop.", "Wait a moment.", "Sorry, one question.", "No, not that.", "Hold on.")
_STORY = "The river ran on and on and on and on through the long green valley all day. " * 8
# The page makes its output's analyser at the first click, and then its microphone's.
_PROBE = """
const analysers = [];
window.AnalyserNode = class extends AnalyserNode {
  constructor(context) { super(context, { fftSize: 256 }); analysers.push(this); }
};
const level = (analyser) => {
  const samples = new Float32Array(256);
  analyser.getFloatTimeDomainData(samples);
  return Math.max(...samples.map(Math.abs));
};
window.waits = [];
let speechAt = 0, spokenAt = 0, soundAt = 0;
setInterval(() => {
  const [output, microphone] = analysers, now = performance.now();
  if (!microphone) return;
  if (output.context.state === "running" && level(output) > 0) soundAt = now;
  if (level(microphone) > 0.02) {
    if (now - spokenAt > 2000 && now - soundAt < 200) speechAt = now;
    spokenAt = now;
  }
  if (speechAt && now - soundAt > 300) {
    waits.push(soundAt - speechAt + 1000 * output.context.outputLatency);
    speechAt = 0;
  }
}, 4);
"""


def measure(data: Path) -> list[Figure]:
    clips = synthetic(["Tell me a story.", *_OBJECTIONS])
    with (
        closing(instant_model()) as model,
        Server(data, **model.environment) as server,
        sync_playwright() as playwright,
    ):
        model.will(_STORY, times=2 * len(clips))
        microphone = silence(2) + b"".join(clip + silence(4) for clip in clips)
        page = launch(playwright, data, microphone).new_page()
        page.add_init_script(_PROBE)
        page.goto(server.url)
        page.get_by_label("Talking to").select_option("llm")
        page.get_by_role("button", name="Hands-free microphone").click()
        page.wait_for_timeout(len(microphone) / len(silence(0.001)))
        waits: list[float] = page.evaluate("waits")
    return [
        Figure("Interruptions that silenced the page", len(waits), "", at_least=len(_OBJECTIONS)),
        Figure("  silent after, p50", statistics.median(waits), "ms", 300),
        Figure("  silent after, at worst", max(waits), "ms", 300),
    ]
