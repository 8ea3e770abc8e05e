// The microphone as a stream of base64 chunks in the socket's format.

// Below half the socket's rate, so that resampling folds nothing into the speech.
const LOW_PASS_HZ = 9000;

/** @type {Record<string, string>} */
const REASONS = {
  NotAllowedError: "blocked",
  NotFoundError: "missing",
  NotReadableError: "in_use",
};

export class MicrophoneError extends Error {
  /**
   * @param {string} key of its words, under `microphone`
   * @param {string} [reason]
   */
  constructor(key, reason = "") {
    super(key);
    this.key = key;
    this.reason = reason;
  }
}

/** Why this page can never have the microphone, or null. */
export function microphoneObstacle() {
  if (!isSecureContext) return new MicrophoneError("insecure");
  return navigator.mediaDevices ? null : new MicrophoneError("unsupported");
}

export class Microphone {
  #stream;
  #context;

  /**
   * Rejects with a `MicrophoneError`.
   * @param {(audio: string) => void} onChunk
   * @param {() => void} onLost
   */
  static async open(onChunk, onLost) {
    const obstacle = microphoneObstacle();
    if (obstacle) throw obstacle;
    const context = new AudioContext();
    try {
      await context.audioWorklet.addModule(new URL("capture-worklet.js", import.meta.url));
      const stream = await navigator.mediaDevices.getUserMedia({
        audio: { channelCount: 1, echoCancellation: true, noiseSuppression: true },
      });
      stream.getAudioTracks()[0].addEventListener("ended", onLost);
      return new Microphone(context, stream, onChunk);
    } catch (error) {
      context.close();
      const name = error instanceof Error ? error.name : "";
      throw new MicrophoneError(REASONS[name] ?? "failed", name);
    }
  }

  /**
   * @param {AudioContext} context
   * @param {MediaStream} stream
   * @param {(audio: string) => void} onChunk
   */
  constructor(context, stream, onChunk) {
    this.#context = context;
    this.#stream = stream;
    this.analyser = new AnalyserNode(context);
    const capture = new AudioWorkletNode(context, "capture");
    capture.port.onmessage = ({ data }) =>
      onChunk(btoa(String.fromCharCode(...new Uint8Array(data))));
    context
      .createMediaStreamSource(stream)
      .connect(
        new BiquadFilterNode(context, { frequency: Math.min(LOW_PASS_HZ, context.sampleRate / 2) }),
      )
      .connect(this.analyser)
      .connect(capture)
      .connect(context.destination); // silent; some browsers run only what leads to the output
    context.resume();
  }

  close() {
    for (const track of this.#stream.getTracks()) track.stop();
    this.#context.close();
  }
}
