// The level meter: the last second or two of whoever is talking.

import { byId, el } from "./dom.js";

const BARS = 32;
const STEP_MS = 50;
const QUIETEST_DB = -55;
const LOUDEST_DB = -12;

const bars = Array.from({ length: BARS }, () => el("span"));
byId("level").append(...bars);

/** @type {AnalyserNode | null} */
let shown = null;
let timer = 0;

/** @param {AnalyserNode | null} analyser null rests the meter */
export function showLevelOf(analyser) {
  if (analyser === shown) return;
  shown = analyser;
  clearInterval(timer);
  const heights = bars.map(() => 0);
  draw(heights);
  if (!analyser) return;
  const samples = new Float32Array(analyser.fftSize);
  timer = setInterval(() => {
    analyser.getFloatTimeDomainData(samples);
    const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
    const loudness = (10 * Math.log10(power) - QUIETEST_DB) / (LOUDEST_DB - QUIETEST_DB);
    heights.pop();
    heights.unshift(Math.max(0, Math.min(1, loudness)));
    draw(heights);
  }, STEP_MS);
}

/** @param {number[]} heights */
function draw(heights) {
  for (const [index, bar] of bars.entries())
    bar.style.setProperty("--height", heights[index].toFixed(2));
}
