// The microphone as a stream of base64 chunks in the socket's format.

// Below half the socket's rate, so that resampling folds nothing into the speech.
const LOW_PASS_HZ = 9000;

/** @type {Record<string, string>} */
const REASONS = {
  NotAllowedError:
    "The microphone is blocked. Allow it in the site settings beside the address bar, then try again.",
  NotFoundError: "No microphone was found. Connect one, then try again.",
  NotReadableError: "The microphone is in use by another program.",
};

/** Why this page can never have the microphone, or null. */
export function microphoneObstacle() {
  if (!isSecureContext) {
    return "Browsers give the microphone only to secure pages. Open Maatu over https, or at localhost. You can still type.";
  }
  return navigator.mediaDevices
    ? null
    : "This browser has no microphone access. You can still type.";
}

export class Microphone {
  #stream;
  #context;

  /**
   * Rejects with a message that is fit to show.
   * @param {(audio: string) => void} onChunk
   * @param {() => void} onLost
   */
  static async open(onChunk, onLost) {
    const obstacle = microphoneObstacle();
    if (obstacle) throw new Error(obstacle);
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
      const reason = REASONS[name] ?? `The microphone could not be started (${name}).`;
      throw new Error(`${reason} You can still type.`);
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
