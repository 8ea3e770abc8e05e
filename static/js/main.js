// Wires the page's parts together.

import { agentNamed, agents } from "./agents.js";
import { api } from "./api.js";
import { Call } from "./call.js";
import { byId, el } from "./dom.js";
import { followLanguage } from "./language.js";
import { showLevelOf } from "./level.js";
import { microphoneObstacle } from "./microphone.js";
import { showNotice } from "./notice.js";
import { Stage } from "./stage.js";
import { scrollToEnd } from "./transcript.js";
import { microphoneProblem, VoiceControls } from "./voice-controls.js";
import { listed, t, wording } from "./words.js";

const LONGEST_MESSAGE = 4000;

const picker = /** @type {HTMLSelectElement} */ (byId("agent"));
const input = /** @type {HTMLInputElement} */ (byId("message"));
const call = new Call();
const voice = new VoiceControls(call, showStatus);
const stage = new Stage(() => ({
  sessionId: call.connection.sessionId,
  say: (text, language = "en") => say(text, language),
  openConversation,
}));
let sendsWhenConnected = false;
let chosenAgent = "";

function status() {
  if (!call.isReady) return call.connection.isAsleep ? "asleep" : "connecting";
  if (call.player.isPlaying) return "speaking";
  if (call.isAnswering) return "thinking";
  if (voice.mode === "off") return "idle";
  return voice.microphone ? "listening" : "opening";
}

function showStatus() {
  const now = status();
  const words = t(`status.${now}`);
  if (byId("status").textContent !== words) byId("status").textContent = words;
  byId("app").dataset.status = now;
  byId("stop").hidden = now !== "speaking" && now !== "thinking";
  if (now === "speaking") showLevelOf(call.player.analyser);
  else showLevelOf(now === "listening" ? (voice.microphone?.analyser ?? null) : null);
}

/**
 * While there is no connection, the words wait in the text box.
 * @param {string} text
 * @param {string} [language]
 */
function say(text, language) {
  sendsWhenConnected = !call.isReady;
  if (sendsWhenConnected) input.value = text;
  else call.say(text, language);
}

function sendTyped() {
  const text = input.value.trim();
  sendsWhenConnected = false;
  if (text.length > LONGEST_MESSAGE) {
    showNotice(t("notice.too_long", { length: text.length, limit: String(LONGEST_MESSAGE) }));
  } else if (text) {
    input.value = "";
    say(text);
  }
}

/** An agent's tab talks to that agent; the others talk to the one that the user picked. */
function chooseAgent() {
  const agent = agentNamed(stage.tabAgent ?? localStorage.getItem("maatu.agent")) ?? agents[0];
  if (agent.name === chosenAgent) return;
  chosenAgent = agent.name;
  picker.value = agent.name;
  call.configure({ agent: agent.name });
  introduceAgent();
  byId("examples").hidden = false;
  scrollToEnd();
  stage.show(agent.name);
}

function introduceAgent() {
  const lang = t(`agents.${chosenAgent}.language`);
  byId("description").textContent = t(`agents.${chosenAgent}.description`);
  const suggestions = listed(`agents.${chosenAgent}.examples`).map((text) =>
    el("button", { lang, onclick: () => say(text, lang) }, text),
  );
  byId("examples").replaceChildren(...suggestions);
}

/** @param {boolean} aloud */
function chooseSound(aloud) {
  if (!aloud) call.interrupt();
  byId("sound").ariaPressed = String(aloud);
  localStorage.setItem("maatu.sound", aloud ? "on" : "off");
  call.configure({ aloud });
}

/** @param {string} [sessionId] none starts a new conversation */
async function openConversation(sessionId) {
  try {
    const chosen = await api("/v1/conversation", "PUT", { session_id: sessionId });
    call.connection.open(chosen.session_id);
    stage.select("talk");
  } catch (error) {
    showNotice(error instanceof Error ? error.message : String(error));
  }
}

call.addEventListener("change", () => {
  showStatus();
  if (sendsWhenConnected && call.isReady) sendTyped();
});
call.addEventListener("loaded", (event) => {
  /** @type {import("./connection.js").Conversation} */
  const { turns, states } = /** @type {CustomEvent} */ (event).detail;
  stage.states = states;
  stage.show(turns.findLast((turn) => turn.agent in states)?.agent ?? picker.value);
});
call.addEventListener("state", (event) => {
  const { agent, state } = /** @type {CustomEvent} */ (event).detail;
  stage.states[agent] = state;
  if (call.isAnswering && agent !== chosenAgent) stage.follow(agent);
  stage.show(agent);
});

function wake() {
  call.player.unlock();
  if (call.connection.isAsleep) call.connection.open(call.connection.sessionId);
}

for (const gesture of ["click", "keydown", "pointerup"]) {
  addEventListener(gesture, wake, { capture: true });
}
addEventListener("keydown", (event) => event.key === "Escape" && call.interrupt());
byId("stop").addEventListener("click", () => {
  call.interrupt();
  byId("microphone").focus(); // the button has just gone from under the focus
});
byId("new").addEventListener("click", () => openConversation());
byId("sound").addEventListener("click", () => chooseSound(byId("sound").ariaPressed !== "true"));
picker.addEventListener("change", () => {
  localStorage.setItem("maatu.agent", picker.value);
  if (stage.tabAgent) stage.select("talk");
  else chooseAgent();
});
wording.addEventListener("change", () => {
  introduceAgent();
  showStatus();
  stage.redraw();
});
stage.addEventListener("select", chooseAgent);
byId("composer").addEventListener("submit", (event) => {
  event.preventDefault();
  sendTyped();
});

chooseAgent();
followLanguage(call);
chooseSound(localStorage.getItem("maatu.sound") !== "off");
const obstacle = microphoneObstacle();
showNotice(obstacle ? microphoneProblem(obstacle) : "");
call.connection.resume();
