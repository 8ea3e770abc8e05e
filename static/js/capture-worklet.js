// Runs on the audio thread: turns the microphone, at whatever rate, into 24 kHz PCM16 chunks.

const SOCKET_RATE = 24000;
const CHUNK_SAMPLES = 768; // 32 ms, one frame of the server's voice detector

class Capture extends AudioWorkletProcessor {
  #chunk = new Int16Array(CHUNK_SAMPLES);
  #filled = 0;
  #previous = 0;
  // How far the next output sample lies past the previous input sample.
  #position = 0;

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    for (const sample of inputs[0][0] ?? []) {
      for (; this.#position < 1; this.#position += sampleRate / SOCKET_RATE) {
        this.#add(this.#previous + (sample - this.#previous) * this.#position);
      }
      this.#position -= 1;
      this.#previous = sample;
    }
    return true;
  }

  /** @param {number} sample */
  #add(sample) {
    this.#chunk[this.#filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
    if (this.#filled < CHUNK_SAMPLES) return;
    this.port.postMessage(this.#chunk.buffer, [this.#chunk.buffer]);
    this.#chunk = new Int16Array(CHUNK_SAMPLES);
    this.#filled = 0;
  }
}

registerProcessor("capture", Capture);
