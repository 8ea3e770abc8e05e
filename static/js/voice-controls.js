// The two ways to speak: a hands-free microphone, and hold-to-talk.

import { byId } from "./dom.js";
import { Microphone, MicrophoneError } from "./microphone.js";
import { clearNotice, showNotice } from "./notice.js";
import { t } from "./words.js";

// People let go of the button as they say the last word.
const RELEASE_TAIL_MS = 250;
// Reopening takes long enough to lose a first word, so it stays open between holds.
const IDLE_CLOSE_MS = 15_000;

export class VoiceControls {
  /** @type {"off" | "hands-free" | "holding"} */
  mode = "off";
  /** @type {Microphone | null} */
  microphone = null;
  #isOpening = false;
  #hasSentAudio = false;
  #timer = 0;
  #call;
  #onChange;

  /**
   * @param {import("./call.js").Call} call
   * @param {() => void} onChange
   */
  constructor(call, onChange) {
    this.#call = call;
    this.#onChange = onChange;
    byId("microphone").addEventListener("click", () => this.#toggle());

    const hold = byId("hold");
    hold.addEventListener("pointerdown", (event) => {
      hold.setPointerCapture(event.pointerId);
      if (event.button === 0) this.#press();
    });
    hold.addEventListener("lostpointercapture", () => this.#release());
    hold.addEventListener("contextmenu", (event) => event.preventDefault());
    addEventListener("keydown", (event) => {
      if (event.key !== " " || (event.target !== hold && event.target !== document.body)) return;
      event.preventDefault();
      if (!event.repeat) this.#press();
    });
    addEventListener("keyup", (event) => event.key === " " && this.#release());
    addEventListener("blur", () => this.#release());
  }

  #toggle() {
    if (this.mode !== "hands-free") {
      this.#start("hands-free");
      return;
    }
    // The server finishes an utterance that was under way when the audio stops.
    this.#close();
  }

  #press() {
    this.#call.interrupt();
    this.#start("holding");
  }

  #release() {
    if (this.mode !== "holding") return;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#hasSentAudio) {
        this.#call.connection.send({ type: "input_audio_buffer.commit" });
        this.#call.askForAnswer();
      }
      this.#setMode("off");
      this.#timer = setTimeout(() => this.#close(), IDLE_CLOSE_MS);
    }, RELEASE_TAIL_MS);
  }

  /** @param {"hands-free" | "holding"} mode */
  async #start(mode) {
    clearTimeout(this.#timer);
    if (this.mode === mode) return;
    clearNotice();
    this.#hasSentAudio = false;
    this.#call.configure({ detectsTurns: mode === "hands-free" });
    this.#setMode(mode);
    if (this.microphone || this.#isOpening) return;
    this.#isOpening = true;
    try {
      this.microphone = await Microphone.open(
        (audio) => this.#send(audio),
        () => this.#fail(microphoneProblem(new MicrophoneError("lost"))),
      );
      if (this.mode === "off") this.#close(); // the user gave up while the browser was asking
      this.#onChange();
    } catch (error) {
      this.#fail(error instanceof MicrophoneError ? microphoneProblem(error) : String(error));
    } finally {
      this.#isOpening = false;
    }
  }

  /** @param {string} audio */
  #send(audio) {
    if (this.mode === "off") return;
    this.#hasSentAudio = true;
    this.#call.connection.send({ type: "input_audio_buffer.append", audio });
  }

  /** @param {string} reason */
  #fail(reason) {
    this.#close();
    showNotice(reason);
  }

  #close() {
    this.microphone?.close();
    this.microphone = null;
    this.#setMode("off");
  }

  /** @param {VoiceControls["mode"]} mode */
  #setMode(mode) {
    this.mode = mode;
    byId("microphone").ariaPressed = String(mode === "hands-free");
    byId("hold").classList.toggle("held", mode === "holding");
    this.#onChange();
  }
}

/** @param {MicrophoneError} error */
export function microphoneProblem({ key, reason }) {
  return `${t(`microphone.${key}`, { reason })} ${t("microphone.type_instead")}`;
}
