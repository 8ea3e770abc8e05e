// A visitor's socket. It opens when it is needed, and uses no cookie.

const REMEMBERED = "maatu.visitor";
const LONGEST_WAIT_MS = 10_000;
const MOST_BUFFERED_BYTES = 1_000_000;

/** @typedef {import("../connection.js").RealtimeEvent} RealtimeEvent */

export class Line {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Promise<void> | null} */
  #opening = null;
  #attempt = 0;
  #visitor = visitorId();
  #options;

  /**
   * @param {object} options
   * @param {URL} options.server
   * @param {string} options.agent
   * @param {string} options.secretUrl where the site's own server mints a client secret
   * @param {(event: RealtimeEvent) => void} options.received
   * @param {(reason: string) => void} options.dropped
   */
  constructor(options) {
    this.#options = options;
  }

  /** Resolves once the session has begun. */
  open() {
    const attempt = this.#attempt;
    this.#opening ??= this.#connect().catch((error) => {
      if (attempt === this.#attempt) this.close();
      throw error;
    });
    return this.#opening;
  }

  close() {
    const socket = this.#socket;
    this.#socket = this.#opening = null;
    this.#attempt++;
    socket?.close();
  }

  /** @param {RealtimeEvent} event */
  send(event) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    // A network that has stalled without closing would otherwise collect audio for ever.
    if (this.#socket.bufferedAmount > MOST_BUFFERED_BYTES) this.#drop("stalled");
    else this.#socket.send(JSON.stringify(event));
  }

  async #connect() {
    const { server, agent, secretUrl, received } = this.#options;
    const attempt = this.#attempt;
    const secret = secretUrl ? [`openai-insecure-api-key.${await minted(secretUrl)}`] : [];
    if (attempt !== this.#attempt) throw new Error("It was closed first.");
    const timezone = Intl.DateTimeFormat().resolvedOptions().timeZone ?? "";
    const query = new URLSearchParams({ model: agent, visitor: this.#visitor, timezone });
    const address = new URL(`v1/realtime?${query}`, server).href.replace(/^http/, "ws");
    const socket = new WebSocket(address, ["realtime", ...secret]);
    this.#socket = socket;
    await new Promise((resolve, reject) => {
      const refused = new Error(`Maatu refused the socket, or is down. Is "${agent}" public?`);
      setTimeout(reject, LONGEST_WAIT_MS, refused);
      socket.onclose = () => reject(refused);
      socket.onmessage = ({ data }) => {
        if (socket !== this.#socket) return;
        socket.onclose = ({ reason }) => socket === this.#socket && this.#drop(reason);
        received(JSON.parse(data));
        resolve(null);
      };
    });
  }

  /** @param {string} reason */
  #drop(reason) {
    this.close();
    this.#options.dropped(reason);
  }
}

/** @param {string} url */
async function minted(url) {
  const answer = await fetch(url, { method: "POST", signal: AbortSignal.timeout(LONGEST_WAIT_MS) });
  if (!answer.ok) throw new Error(`${url} answered ${answer.status}, not with a client secret.`);
  return (await answer.json()).value;
}

/** The site's own storage carries the conversation from page to page of one tab. */
function visitorId() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const id = sessionStorage.getItem(REMEMBERED) ?? fresh;
    sessionStorage.setItem(REMEMBERED, id);
    return id;
  } catch {
    return fresh; // storage is blocked, so it lasts for this page
  }
}
