// The table's sounds, made on the spot from noise and sine waves.

import { recall, remember } from "./storage.js";

const VOLUME = 0.16;
/** A coup that is shown at once sounds as one card and not as six. In seconds. */
const CLOSEST = 0.05;

/** Browsers allow sound only once the page has been pressed. @type {AudioContext | undefined} */
let audio;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

export function soundIsOn() {
  return recall("sound", true);
}

export function toggleSound() {
  remember("sound", !soundIsOn());
  wake();
  play("chip");
}

function wake() {
  if (!soundIsOn() || !window.AudioContext) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {}); // with no speaker, play goes on in silence
}
addEventListener("click", wake, { capture: true });

/**
 * Plays a source from a delay, and lets it die away.
 * @param {AudioScheduledSourceNode} source @param {AudioNode} through The source, or its filter.
 * @param {number} delay @param {number} seconds @param {number} loudness
 */
function strike(source, through, delay, seconds, loudness) {
  const { context } = source;
  const start = context.currentTime + delay;
  const fader = new GainNode(context, { gain: 0 });
  fader.gain.setValueAtTime(0, start).linearRampToValueAtTime(VOLUME * loudness, start + 0.004);
  fader.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  through.connect(fader).connect(context.destination);
  source.start(start);
  source.stop(start + seconds);
}

/** @param {AudioContext} context @param {number} frequency @param {number} delay @param {number} seconds */
function rustle(context, frequency, delay, seconds) {
  const buffer = context.createBuffer(1, Math.ceil(context.sampleRate * seconds), context.sampleRate);
  const samples = buffer.getChannelData(0);
  samples.set(samples.map(() => 2 * Math.random() - 1));
  const noise = new AudioBufferSourceNode(context, { buffer });
  strike(noise, noise.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })), delay, seconds, 1);
}

/** Notes one after another. @param {AudioContext} context @param {number[]} frequencies */
function chime(context, frequencies) {
  for (const [i, frequency] of frequencies.entries()) {
    const note = new OscillatorNode(context, { frequency });
    strike(note, note, 0.11 * i, 0.6, 0.4);
  }
}

/** @satisfies {Record<string, (context: AudioContext) => void>} */
const SOUNDS = {
  card: (context) => rustle(context, 1800, 0, 0.16),
  chip(context) {
    rustle(context, 4200, 0, 0.035);
    rustle(context, 3400, 0.045, 0.03);
  },
  won: (context) => chime(context, [523, 659, 784]),
  lost: (context) => chime(context, [330, 262]),
  even: (context) => chime(context, [440]),
};

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (audio?.state !== "running" || !soundIsOn() || document.hidden) return;
  if (audio.currentTime - (lastPlayed.get(name) ?? -CLOSEST) < CLOSEST) return;
  lastPlayed.set(name, audio.currentTime);
  SOUNDS[name](audio);
}
