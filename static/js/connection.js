// The realtime socket, which comes back by itself when it drops.

import { ApiError, api } from "./api.js";
import { showNotice } from "./notice.js";
import { t } from "./words.js";

const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 4000;
const MOST_BUFFERED_BYTES = 1_000_000;
const REMEMBERED = "maatu.conversation";

/**
 * @typedef {{type: string, [field: string]: any}} RealtimeEvent
 * @typedef {{ms: number, author: string, kind: string, text: string}} TraceLine
 * @typedef {{agent: string, message: string, reply: string, outcome: string, tools: {name: string}[], trace: TraceLine[]}} Turn
 * @typedef {{session_id: string, language: string | null, turns: Turn[], states: Record<string, object>}} Conversation
 *
 * @typedef {object} Handlers
 * @property {(conversation: Conversation) => void} loaded before each connection
 * @property {(event: RealtimeEvent) => void} received
 * @property {() => void} dropped
 */

export class Connection {
  sessionId = "";
  /** The server closed it for being unused, and it opens again at the next touch or key. */
  isAsleep = false;
  /** @type {WebSocket | null} */
  #socket = null;
  #attempt = 0;
  #retryMs = FIRST_RETRY_MS;
  #handlers;

  /** @param {Handlers} handlers */
  constructor(handlers) {
    this.#handlers = handlers;
  }

  get isOpen() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Each tab keeps its own conversation across a reload. */
  resume() {
    this.open(sessionStorage.getItem(REMEMBERED) ?? "");
  }

  /** @returns {Promise<Conversation>} */
  read() {
    return api(`/v1/conversation?session_id=${encodeURIComponent(this.sessionId)}`);
  }

  /** @param {string} sessionId empty for the owner's current conversation */
  async open(sessionId) {
    const attempt = ++this.#attempt;
    this.sessionId = sessionId;
    this.isAsleep = false;
    this.#drop();
    try {
      const conversation = await this.read();
      if (attempt !== this.#attempt) return;
      this.sessionId = conversation.session_id;
      sessionStorage.setItem(REMEMBERED, this.sessionId);
      this.#handlers.loaded(conversation);
      this.#connect(attempt);
    } catch (error) {
      if (error instanceof ApiError && error.status === 401) location.reload();
      else this.#retry(attempt);
    }
  }

  /** @param {RealtimeEvent} event */
  send(event) {
    if (!this.#socket || !this.isOpen) return;
    // A network that has stalled without closing would otherwise collect audio for ever.
    if (this.#socket.bufferedAmount > MOST_BUFFERED_BYTES) this.open(this.sessionId);
    else this.#socket.send(JSON.stringify(event));
  }

  /** @param {number} attempt */
  #connect(attempt) {
    const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
    const query = new URLSearchParams({ session_id: this.sessionId, timezone });
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/v1/realtime?${query}`);
    this.#socket = socket;
    let opened = false;
    socket.onmessage = ({ data }) => {
      opened = true;
      this.#retryMs = FIRST_RETRY_MS;
      this.#handlers.received(JSON.parse(data));
    };
    socket.onclose = ({ reason }) => {
      if (reason === "idle") {
        this.isAsleep = true;
        this.#drop();
        return;
      }
      if (reason === "signed out") return location.reload();
      if (reason === "deleted") showNotice(t("notice.deleted"));
      else if (!opened) showNotice(t("notice.refused", { origin: location.origin }));
      this.#drop();
      this.#retry(attempt);
    };
  }

  #drop() {
    if (!this.#socket) return;
    this.#socket.onmessage = null;
    this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
    this.#handlers.dropped();
  }

  /** @param {number} attempt */
  #retry(attempt) {
    setTimeout(() => attempt === this.#attempt && this.open(this.sessionId), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
  }
}
