// The widget's conversation: the socket's events become captions, sound and news for the site.

import { Microphone, MicrophoneError } from "../microphone.js";
import { Player } from "../player.js";
import { Line } from "./line.js";

const RETRY_MS = [300, 1500, 4000];
// These follow from acting just as the server moved on, and need no telling.
const HARMLESS_ERRORS = ["response_cancel_not_active", "no_speech", "nothing_to_answer"];

/** @typedef {import("../connection.js").RealtimeEvent} RealtimeEvent */

export class Talk {
  #player = new Player(() => this.showStatus());
  /** @type {Microphone | null} */
  #microphone = null;
  #wantsMicrophone = false;
  #isReady = false;
  #isConnecting = false;
  #isAnswering = false;
  #isSilenced = false;
  #reply = "";
  /** Typed, and not yet acknowledged. */
  #unsent = "";
  #status = "closed";
  #line;
  #view;
  #options;

  /**
   * @param {import("./view.js").View} view
   * @param {object} options
   * @param {URL} options.server
   * @param {DOMStringMap} options.tag the script tag's attributes
   * @param {string} options.language
   * @param {(key: string, reason?: string) => string} options.t
   * @param {(kind: string, detail: object) => void} options.tell
   */
  constructor(view, options) {
    this.#view = view;
    this.#options = options;
    this.#line = new Line({
      server: options.server,
      agent: options.tag.agent ?? "",
      secretUrl: options.tag.secretUrl ?? "",
      received: (event) => {
        this.#receive(event);
        this.showStatus();
      },
      dropped: (reason) => this.#recover(reason),
    });
  }

  get status() {
    return this.#status;
  }

  get isTalking() {
    return this.#isAnswering || this.#player.isPlaying;
  }

  /** @param {number[]} [waits] before each try */
  async connect(waits = [0]) {
    let cause;
    this.#isConnecting = true;
    this.showStatus();
    for (const wait of waits) {
      if (wait) await new Promise((resolve) => setTimeout(resolve, wait));
      if (!this.#view.isOpen || this.#isReady) break;
      await this.#line.open().catch((error) => {
        cause = error;
      });
    }
    this.#isConnecting = false;
    if (!this.#isReady && this.#view.isOpen) {
      console.error(cause);
      this.#closeMicrophone();
      this.#complain("unreachable", this.#options.t("notice.unreachable"));
    }
    this.showStatus();
    return this.#isReady;
  }

  hangUp() {
    this.silence();
    this.#line.close();
    this.#closeMicrophone();
    this.#forgetTheMoment();
  }

  /** @param {string} text */
  async say(text) {
    this.#view.notice.textContent = "";
    this.#unsent = text;
    if (!(await this.connect())) return this.#giveBack();
    this.silence();
    const item = { type: "message", role: "user", content: [{ type: "input_text", text }] };
    this.#line.send({ type: "conversation.item.create", item });
    this.#askForAnswer();
  }

  async toggleMicrophone() {
    this.#view.notice.textContent = "";
    if (this.#wantsMicrophone) return this.#closeMicrophone();
    this.#wantsMicrophone = true;
    this.#player.unlock();
    try {
      if (!(await this.connect())) return;
      const microphone = await Microphone.open(
        (audio) => this.#line.send({ type: "input_audio_buffer.append", audio }),
        () => this.#lose(new MicrophoneError("lost")),
      );
      // The user may have given up, or pressed twice more, while the browser was asking.
      if (!this.#wantsMicrophone || this.#microphone) return microphone.close();
      this.#microphone = microphone;
      this.#configure();
      this.showStatus();
    } catch (error) {
      this.#lose(error instanceof MicrophoneError ? error : new MicrophoneError("failed"));
    }
  }

  /** Stops the reply, and tells the server how much of it was heard. */
  silence() {
    if (this.#isAnswering) this.#line.send({ type: "response.cancel" });
    const wasPlaying = this.#player.isPlaying;
    const { itemId, playedMs } = this.#player.stop();
    const heard = { item_id: itemId, content_index: 0, audio_end_ms: playedMs };
    if (wasPlaying) this.#line.send({ type: "conversation.item.truncate", ...heard });
    this.#isSilenced = true;
    this.showStatus();
  }

  showStatus() {
    const [status] = Object.entries({
      closed: !this.#view.isOpen,
      connecting: this.#isConnecting && !this.#isReady,
      speaking: this.#player.isPlaying,
      thinking: this.#isAnswering,
      listening: this.#microphone,
      opening: this.#wantsMicrophone,
    }).find(([, holds]) => holds) ?? ["idle"];
    this.#view.showStatus(status, this.#wantsMicrophone);
    if (status === this.#status) return;
    this.#status = status;
    this.#options.tell("status", { status });
  }

  /** @param {RealtimeEvent} event */
  #receive(event) {
    const view = this.#view;
    switch (event.type) {
      case "session.created":
        this.#isReady = true;
        view.notice.textContent = "";
        this.#configure();
        break;
      case "session.updated":
        if (!this.#options.tag.title && event.session.maatu)
          view.title.textContent = event.session.maatu.title;
        break;
      case "maatu.history":
        view.showHistory(event.turns);
        if (!event.turns.length && !this.#unsent) this.#askForAnswer();
        break;
      case "input_audio_buffer.speech_started":
        this.silence();
        break;
      case "maatu.playback.pause":
      case "maatu.playback.resume":
        this.#player.hold(event.type.endsWith("pause"));
        break;
      case "maatu.caption":
        view.write(event.item_id, "user", event.text, false);
        break;
      case "conversation.item.done":
        if (event.item.type === "message") this.#settle(event.item);
        break;
      case "conversation.item.input_audio_transcription.failed":
        view.write(event.item_id, "user", "");
        this.#explain(event.error);
        break;
      case "response.created":
        this.#isAnswering = true;
        this.#isSilenced = false;
        this.#reply = "";
        break;
      case "response.output_text.delta":
      case "response.output_audio_transcript.delta":
        this.#reply += event.delta;
        view.write(event.item_id, "assistant", this.#reply, false);
        break;
      case "response.output_audio.delta":
        if (!this.#isSilenced) this.#player.play(event.item_id, event.delta);
        break;
      case "response.done":
        this.#isAnswering = false;
        break;
      case "maatu.state":
        this.#options.tell("state", { agent: event.agent, state: event.state });
        break;
      case "maatu.notice":
        view.notice.textContent = this.#options.t(`notice.${event.code}`);
        break;
      case "error":
        this.#explain(event.error);
        break;
    }
  }

  /** @param {{id: string, role: "user" | "assistant", content: Record<string, string>[]}} item */
  #settle({ id, role, content: [{ text, transcript }] }) {
    const words = text ?? transcript;
    if (role === "user" && text) this.#unsent = "";
    this.#view.write(id, role, words);
    // What is spoken aloud is not also read out, over it and into the microphone.
    if (role === "assistant" && text) this.#view.announcer.replaceChildren(text);
    if (words) this.#options.tell("message", { role, text: words });
  }

  #askForAnswer() {
    this.#line.send({ type: "response.create" });
    this.#isAnswering = true;
    this.showStatus();
  }

  /** Replies are spoken only to someone who is speaking. */
  #configure() {
    const session = {
      output_modalities: [this.#microphone ? "audio" : "text"],
      maatu: { can_pause: true, default_language: this.#options.language },
    };
    this.#line.send({ type: "session.update", session });
  }

  #closeMicrophone() {
    this.#microphone?.close();
    this.#microphone = null;
    this.#wantsMicrophone = false;
    this.#configure();
    this.showStatus();
  }

  /** @param {MicrophoneError} error */
  #lose({ key, reason }) {
    const { t } = this.#options;
    this.#closeMicrophone();
    this.#complain(
      "microphone",
      `${t(`microphone.${key}`, reason)} ${t("microphone.type_instead")}`,
    );
  }

  /** @param {string} reason the server's, for closing */
  #recover(reason) {
    this.#forgetTheMoment();
    if (["idle", "expired"].includes(reason)) this.#closeMicrophone();
    else this.connect(RETRY_MS);
  }

  #forgetTheMoment() {
    this.#player.stop();
    this.#isReady = this.#isAnswering = false;
    this.#giveBack();
    this.showStatus();
  }

  #giveBack() {
    this.#view.box.value ||= this.#unsent;
    this.#unsent = "";
  }

  /** @param {{code: string, message: string}} error */
  #explain({ code, message }) {
    if (code === "nothing_to_answer") this.#isAnswering = false;
    if (HARMLESS_ERRORS.includes(code) || code.startsWith("conversation_already")) return;
    const { language, t } = this.#options;
    const isBusy = ["busy", "rate_limited"].includes(code);
    this.#giveBack();
    this.#complain(code, isBusy && language !== "en" ? t("notice.busy") : message);
  }

  /**
   * @param {string} code
   * @param {string} message
   */
  #complain(code, message) {
    this.#view.notice.textContent = message;
    this.#options.tell("error", { code, message });
  }
}
