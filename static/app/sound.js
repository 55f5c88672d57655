// Short synthesised sounds.

/** @typedef {[start: number, length: number, from: number, to: number, volume: number, shape: OscillatorType]} Note */

/** @type {Record<string, Note[]>} */
const SOUNDS = {
  move: [[0, 0.07, 260, 110, 0.5, "triangle"]],
  capture: [
    [0, 0.05, 520, 160, 0.5, "triangle"],
    [0.04, 0.1, 190, 70, 0.6, "triangle"],
  ],
  check: [
    [0, 0.12, 660, 660, 0.2, "sine"],
    [0.1, 0.2, 880, 880, 0.2, "sine"],
  ],
  roll: [0, 0.07, 0.16, 0.28].map((start) => [start, 0.03, 900 - start * 900, 300, 0.25, "triangle"]),
  suspense: [0, 0.22, 0.7, 0.92].map((start) => [start, 0.16, 95, 50, 0.7, "sine"]),
  drama: [
    [0, 0.7, 147, 110, 0.14, "sawtooth"],
    [0, 0.7, 208, 156, 0.1, "sawtooth"],
  ],
  refusal: [[0, 0.12, 150, 120, 0.12, "square"]],
  end: [392, 494, 587, 784].map((pitch, n) => [0.3 + n * 0.11, 0.4, pitch, pitch, 0.16, "sine"]),
};

/** @type {AudioContext | undefined} */
let audio;

/** Browsers allow sound only after a tap, so this must be called from one. */
export function unlockSound() {
  try {
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  } catch {
    // A device with no audio plays in silence.
  }
}

/** @param {string} name */
export function playSound(name) {
  if (audio?.state !== "running") return;
  for (const [start, length, from, to, volume, type] of SOUNDS[name]) {
    const [begin, end] = [audio.currentTime + start, audio.currentTime + start + length];
    const tone = new OscillatorNode(audio, { type });
    const gain = new GainNode(audio);
    tone.frequency.setValueAtTime(from, begin).exponentialRampToValueAtTime(to, end);
    gain.gain.setValueAtTime(volume, begin).exponentialRampToValueAtTime(0.001, end);
    tone.connect(gain).connect(audio.destination);
    tone.start(begin);
    tone.stop(end);
  }
}
