// The sounds: a few soft notes each, like a wooden xylophone's.

import type { MoveSource, Snapshot } from '../../src/referee/source.js';

/** Each cue's notes, in hertz, and how long each rings, in seconds. */
const CUES = {
  own: { notes: [330], ring: 0.09 },
  other: { notes: [247], ring: 0.09 },
  score: { notes: [523, 659], ring: 0.22 },
  turn: { notes: [392, 587], ring: 0.3 },
  win: { notes: [392, 494, 587, 784], ring: 0.5 },
  loss: { notes: [392, 330, 262], ring: 0.5 },
};
export type Cue = keyof typeof CUES;

const VOLUME = 0.09;
const ATTACK_S = 0.004;
const NOTE_GAP_S = 0.09;
/** Moves that come faster than this make one sound. */
const LEAST_GAP_S = 0.07;
/** A cue that could not start in this time is dropped, so that none piles up while audio is barred. */
const LATEST_MS = 300;

/** One for the page, since a browser allows only a few. */
let context: AudioContext | undefined;
let lastStart = -Infinity;

export function cueOf(before: Snapshot, { view, status, seats, log, allows }: Snapshot, source: MoveSource): Cue {
  if (status.turn === null) {
    return seats.includes('human') && !status.winners.some((seat) => seats[seat] === 'human') ? 'loss' : 'win';
  }
  // Someone who waits for a person may have looked away.
  if (source === 'remote' && allows.move) return 'turn';
  const seat = log.at(-1)?.seat ?? 0;
  if (view.scores[seat] > before.view.scores[seat]) return 'score';
  return source === 'user' ? 'own' : 'other';
}

/** Starts the page's audio, if the browser has it and a person has done something there. */
export function wake(): Promise<void> | undefined {
  if (!globalThis.AudioContext || navigator.userActivation?.hasBeenActive === false) return undefined;
  context ??= new AudioContext();
  return context.resume().catch(() => {});
}

function strike(audio: AudioContext, frequency: number, start: number, ring: number): void {
  const oscillator = audio.createOscillator();
  const envelope = audio.createGain();
  oscillator.type = 'triangle';
  oscillator.frequency.value = frequency;
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME, start + ATTACK_S);
  envelope.gain.exponentialRampToValueAtTime(VOLUME / 1000, start + ring);
  oscillator.connect(envelope).connect(audio.destination);
  oscillator.start(start);
  oscillator.stop(start + ring);
}

export function play(cue: Cue): void {
  const asked = performance.now();
  void wake()?.then(() => {
    const { notes, ring } = CUES[cue];
    const now = context!.currentTime;
    if (performance.now() - asked > LATEST_MS || (notes.length === 1 && now - lastStart < LEAST_GAP_S)) return;
    lastStart = now;
    for (const [place, note] of notes.entries()) strike(context!, note, now + place * NOTE_GAP_S, ring);
  });
}
