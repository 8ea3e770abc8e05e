// The same scene as in scene.py, with a client secret, as a browser would have.

import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { RealtimeAgent, RealtimeSession, tool } from "@openai/agents-realtime";
import { z } from "zod";

const FRAME_BYTES = 960;
const FRAME_MS = 20;
const [address, key, clips] = process.argv.slice(2);
const seen = { cities: [], errors: [], words: "" };
let audioBytes = 0;
let toSay = Buffer.alloc(0);

const getWeather = tool({
  name: "get_weather",
  description: "The weather in a city.",
  parameters: z.object({ city: z.string() }),
  execute: ({ city }) => {
    seen.cities.push(city);
    audioBytes = 0;
    return "minus three degrees";
  },
});
const instructions = "You are a weather service.";
const agent = new RealtimeAgent({ name: "Weather", instructions, tools: [getWeather] });
const session = new RealtimeSession(agent, { transport: "websocket", tracingDisabled: true });
session.on("error", ({ error }) => seen.errors.push(error?.message ?? JSON.stringify(error)));
session.on("audio", ({ data }) => {
  audioBytes += data.byteLength;
});
session.transport.on("audio_transcript_delta", ({ delta }) => {
  seen.words += delta;
});

async function until(hasHappened) {
  for (let waited = 0; !hasHappened(); waited += FRAME_MS) {
    if (waited > 40_000) throw new Error("the exchange stalled");
    await sleep(FRAME_MS);
  }
}

const minted = await fetch(`${address}/v1/realtime/client_secrets`, {
  method: "POST",
  headers: { Authorization: `Bearer ${key}`, "Content-Type": "application/json" },
  body: JSON.stringify({ session: { type: "realtime", model: "gpt-realtime" } }),
});
await session.connect({
  apiKey: (await minted.json()).value,
  url: `ws${address.slice(4)}/v1/realtime`,
});
const microphone = setInterval(() => {
  const frame = new Uint8Array(FRAME_BYTES);
  frame.set(toSay.subarray(0, FRAME_BYTES));
  toSay = toSay.subarray(FRAME_BYTES);
  session.sendAudio(frame.buffer);
}, FRAME_MS);
try {
  session.transport.sendEvent({ type: "response.create" });
  await until(() => seen.words.includes("Welcome") && audioBytes);
  await sleep(1500);
  toSay = readFileSync(`${clips}/question.pcm`);
  await until(() => seen.cities.length && audioBytes);
  await sleep(2000);
  toSay = readFileSync(`${clips}/interruption.pcm`);
  await until(() => seen.words.includes("Very well"));
  await sleep(1500);
} catch (error) {
  seen.errors.push(error.message);
}
clearInterval(microphone);
session.close();
console.log(JSON.stringify(seen));
