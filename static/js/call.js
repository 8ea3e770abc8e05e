// The live conversation: turns the socket's events into transcript, sound and status.

import { Connection } from "./connection.js";
import { byId } from "./dom.js";
import { clearNotice, showNotice } from "./notice.js";
import { Player } from "./player.js";
import { explainsSilence, showSpeechStatus } from "./speech-status.js";
import { Reply, showHistory, UserMessage } from "./transcript.js";
import { browserLanguage, inOwnLanguage, t } from "./words.js";

/** @typedef {import("./connection.js").RealtimeEvent} RealtimeEvent */

// These follow from acting just as the server moved on, and need no telling.
const HARMLESS_ERRORS = ["response_cancel_not_active", "conversation_already_has_active_response"];
const NOTHING_HEARD_ERRORS = ["no_speech", "nothing_to_answer"];
const TRANSLATED_CODES = ["busy", "not_spoken", "speech_cut"];

/**
 * Fires `change` when its status may differ, `loaded` with a conversation, `state` with a state,
 * and `language` when a message has switched it.
 */
export class Call extends EventTarget {
  player = new Player(() => this.#changed());
  connection = new Connection({
    loaded: (conversation) => this.#show(conversation),
    received: (event) => {
      this.#receive(event);
      if (this.#isBehind && this.#isQuiet) this.#catchUp();
      this.#changed();
    },
    dropped: () => this.#forgetTheMoment(),
  });
  isReady = false;
  isAnswering = false;
  #settings = { agent: "", aloud: true, detectsTurns: true, language: "" };
  /** @type {Map<string, UserMessage>} utterances whose words are not final yet */
  #heard = new Map();
  #uncommittedId = "";
  /** @type {Reply | null} */
  #reply = null;
  #replyItemId = "";
  #isSilenced = false;
  /** Another tab has added to the conversation. */
  #isBehind = false;

  /** @param {Partial<{agent: string, aloud: boolean, detectsTurns: boolean, language: string}>} changes */
  configure(changes) {
    const { agent, aloud, detectsTurns, language } = Object.assign(this.#settings, changes);
    this.connection.send({
      type: "session.update",
      session: {
        type: "realtime",
        model: agent,
        output_modalities: [aloud ? "audio" : "text"],
        audio: {
          input: {
            transcription: language ? { language } : undefined,
            turn_detection: detectsTurns ? { type: "server_vad" } : null,
          },
        },
        maatu: { can_pause: true, default_language: language ? undefined : browserLanguage },
      },
    });
  }

  /**
   * @param {string} text
   * @param {string} [language] of this message, if not the picker's
   */
  say(text, language) {
    clearNotice();
    this.interrupt();
    const item = { type: "message", role: "user", content: [{ type: "input_text", text }] };
    this.connection.send({ type: "conversation.item.create", item });
    this.askForAnswer(language);
  }

  /** @param {string} [language] */
  askForAnswer(language) {
    this.connection.send({ type: "response.create", response: { metadata: { language } } });
    this.isAnswering = this.isReady;
    this.#changed();
  }

  interrupt() {
    if (this.isAnswering) this.connection.send({ type: "response.cancel" });
    this.#silence();
    this.#changed();
  }

  get #isQuiet() {
    return !this.isAnswering && !this.#heard.size;
  }

  /** @param {import("./connection.js").Conversation} conversation */
  #show(conversation) {
    showHistory(conversation.turns);
    this.dispatchEvent(new CustomEvent("loaded", { detail: conversation }));
  }

  async #catchUp() {
    this.#isBehind = false;
    const before = this.#reply;
    const conversation = await this.connection.read().catch(() => null);
    if (conversation?.session_id !== this.connection.sessionId) return;
    if (this.#isQuiet && this.#reply === before) this.#show(conversation);
    else this.#isBehind = true;
  }

  /** Stops the sound, and tells the server how much of it was heard. */
  #silence() {
    const wasUnderWay = this.player.isPlaying || this.isAnswering;
    const { itemId, playedMs } = this.player.stop();
    if (wasUnderWay && this.#replyItemId && !this.#isSilenced) {
      this.connection.send({
        type: "conversation.item.truncate",
        item_id: this.#replyItemId,
        content_index: 0,
        audio_end_ms: itemId === this.#replyItemId ? playedMs : 0,
      });
      this.#reply?.finish("cancelled");
    }
    this.#isSilenced = true;
  }

  #forgetTheMoment() {
    this.player.stop();
    this.#heard.clear();
    this.#reply = null;
    this.#replyItemId = "";
    this.isReady = false;
    this.isAnswering = false;
    this.#changed();
  }

  /** @param {RealtimeEvent} event */
  #receive(event) {
    switch (event.type) {
      case "session.created":
        this.isReady = true;
        this.configure({});
        break;
      case "input_audio_buffer.speech_started":
        this.#silence();
        this.#utterance(event.item_id);
        this.#uncommittedId = event.item_id;
        break;
      case "maatu.playback.pause":
      case "maatu.playback.resume":
        this.player.hold(event.type.endsWith("pause"));
        break;
      case "maatu.caption":
        this.#heard.get(event.item_id)?.caption(event.text);
        break;
      case "conversation.item.added":
        if (event.item.role === "user") this.#utterance(event.item.id);
        break;
      case "conversation.item.done":
        this.#settle(event.item.id, event.item.content[0].text ?? event.item.content[0].transcript);
        break;
      case "conversation.item.input_audio_transcription.failed":
        this.#settle(event.item_id, "");
        showNotice(event.error.message);
        break;
      case "input_audio_buffer.committed":
        this.#uncommittedId = "";
        break;
      case "session.updated":
        // Turning detection off discards the utterance that it had begun.
        if (!event.session.audio.input.turn_detection) this.#settle(this.#uncommittedId, "");
        break;
      case "maatu.transcript_changed":
        this.#isBehind = true;
        break;
      case "maatu.notice":
        if (event.code !== "not_spoken" || !explainsSilence()) showNotice(worded(event));
        break;
      case "maatu.language":
        this.dispatchEvent(new CustomEvent("language", { detail: event }));
        break;
      case "maatu.speech_status":
        showSpeechStatus(event);
        break;
      case "error":
        this.#explain(event.error);
        break;
      default:
        this.#receiveReply(event);
    }
  }

  /** @param {RealtimeEvent} event */
  #receiveReply(event) {
    switch (event.type) {
      case "response.created":
        this.#reply = new Reply();
        this.#replyItemId = "";
        this.isAnswering = true;
        this.#isSilenced = false;
        break;
      case "maatu.agent":
        this.#reply?.attribute(event.agent);
        break;
      case "maatu.tool_call":
        this.#reply?.attribute(event.agent);
        this.#reply?.addTool(event.name);
        break;
      case "maatu.timings":
        this.#reply?.showWait(event.milliseconds);
        break;
      case "maatu.trace":
        this.#reply?.addTrace(event.lines);
        break;
      case "maatu.state":
        this.dispatchEvent(new CustomEvent("state", { detail: event }));
        break;
      case "response.output_audio_transcript.delta":
        this.#replyItemId = event.item_id;
        this.#reply?.write(event.delta);
        break;
      case "response.output_text.delta":
        this.#reply?.write(event.delta);
        break;
      case "response.output_audio_transcript.done":
      case "response.output_text.done":
        this.#reply?.words.replaceChildren(event.transcript ?? event.text);
        break;
      case "response.output_audio.delta":
        if (!this.#isSilenced) this.player.play(event.item_id, event.delta);
        break;
      case "response.done":
        this.isAnswering = false;
        this.#reply?.finish(event.response.status);
        byId("announcer").textContent = this.#reply?.words.textContent ?? "";
        break;
    }
  }

  /** @param {string} itemId */
  #utterance(itemId) {
    if (!this.#heard.has(itemId)) this.#heard.set(itemId, new UserMessage());
  }

  /**
   * @param {string} itemId
   * @param {string} text
   */
  #settle(itemId, text) {
    this.#heard.get(itemId)?.settle(text);
    this.#heard.delete(itemId);
  }

  /** @param {{code: string, message: string}} error */
  #explain({ code, message }) {
    if (NOTHING_HEARD_ERRORS.includes(code)) {
      this.isAnswering = false;
      showNotice(t("notice.nothing_heard"));
    } else if (!HARMLESS_ERRORS.includes(code)) showNotice(worded({ code, message }));
  }

  #changed() {
    this.dispatchEvent(new Event("change"));
  }
}

/** @param {Record<string, any>} told an error or a notice */
function worded({ code, message }) {
  return inOwnLanguage(message, TRANSLATED_CODES.includes(code) ? t(`notice.${code}`) : undefined);
}
