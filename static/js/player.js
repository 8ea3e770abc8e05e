// Plays reply audio as it arrives, and knows how much of it has been heard.

const SOCKET_RATE = 24000;
const HEAD_START_S = 0.03;

export class Player {
  /** @type {AnalyserNode | null} */
  analyser = null;
  /** @type {AudioContext | null} */
  #context = null;
  /** @type {Set<AudioBufferSourceNode>} */
  #queued = new Set();
  #endsAt = 0;
  #itemId = "";
  #itemSeconds = 0;
  #isPaused = false;
  #onChange;

  /** @param {() => void} onChange called when the queue runs out */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  get isPlaying() {
    return this.#queued.size > 0;
  }

  /** Browsers allow sound only once this has been called from a click or a key press. */
  unlock() {
    if (!this.#context) {
      this.#context = new AudioContext({ sampleRate: SOCKET_RATE });
      this.analyser = new AnalyserNode(this.#context);
      this.analyser.connect(this.#context.destination);
    }
    if (!this.#isPaused) this.#context.resume();
  }

  /** @param {boolean} isPaused the context's clock stops too, so the queue keeps its place */
  hold(isPaused) {
    this.#isPaused = isPaused;
    if (isPaused) this.#context?.suspend();
    else this.#context?.resume();
  }

  /**
   * @param {string} itemId
   * @param {string} audio PCM16 in base64
   */
  play(itemId, audio) {
    const context = this.#context;
    if (!context || !this.analyser) return;
    const pcm = new Int16Array(Uint8Array.from(atob(audio), (byte) => byte.charCodeAt(0)).buffer);
    const buffer = new AudioBuffer({ length: pcm.length, sampleRate: SOCKET_RATE });
    buffer.copyToChannel(
      Float32Array.from(pcm, (sample) => sample / 32768),
      0,
    );

    if (itemId !== this.#itemId) this.#itemSeconds = 0;
    this.#itemId = itemId;
    this.#itemSeconds += buffer.duration;

    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(this.analyser);
    source.onended = () => this.#queued.delete(source) && !this.isPlaying && this.#onChange();
    if (this.#endsAt <= context.currentTime) this.#endsAt = context.currentTime + HEAD_START_S;
    source.start(this.#endsAt);
    this.#endsAt += buffer.duration;
    this.#queued.add(source);
  }

  /** @returns {{itemId: string, playedMs: number}} how far the latest reply had got */
  stop() {
    const unplayed = Math.max(0, this.#endsAt - (this.#context?.currentTime ?? 0));
    this.#itemSeconds = Math.max(0, this.#itemSeconds - unplayed);
    for (const source of this.#queued) source.stop();
    this.#queued.clear();
    this.#endsAt = 0;
    if (this.#isPaused) this.hold(false);
    return { itemId: this.#itemId, playedMs: Math.round(this.#itemSeconds * 1000) };
  }
}
