// Runs in the page, just after dist/crossways.js and one widget. Every figure is in milliseconds.

import type { BoardElement } from '../../components/boards/board-element.js';
import type { CrosswaysGame } from '../../components/entries/shell.js';
import type { GameRecord } from '../../src/types.js';

export interface Turns {
  firstHint: number[];
  stop: number[];
}

export interface Stalls {
  moves: number;
  longTasks: number[];
  longestPause: number;
}

const game = document.querySelector('crossways-game') as CrosswaysGame;

const tick = (): Promise<unknown> => new Promise((resolve) => setTimeout(resolve));
/** A timer set in an animation frame fires once that frame has been painted. */
const painted = (): Promise<unknown> => new Promise(requestAnimationFrame).then(tick);

const board = (): BoardElement =>
  game.shadowRoot!.querySelector('crossways-board')!.shadowRoot!.querySelector(`crossways-${game.game}-board`)!;

/** From the script's last byte to the painted frame in which the board offers its moves. */
async function untilPlayable(): Promise<number> {
  await game.ready;
  // The worker answers in order, so by then it has answered the board's own question.
  await board().engine.status(game.record!);
  await board().updateComplete;
  await painted();
  const [script] = performance.getEntriesByName(new URL('crossways.js', location.href).href);
  return performance.now() - (script as PerformanceResourceTiming).responseEnd;
}

/** On each of a person's turns: asks for hints, and plays the first while the analysis still runs. */
async function playTurns(count: number): Promise<Turns> {
  const turns: Turns = { firstHint: [], stop: [] };
  while (turns.firstHint.length < count && board().view.turn !== null) {
    await painted();
    if (!board().interactive) continue;
    const asked = performance.now();
    let running = true;
    const analysis = game.hint().finally(() => (running = false));
    while (running && board().hints.length === 0) await tick();
    await painted();
    const [best] = board().hints;
    if (!best) continue;
    turns.firstHint.push(performance.now() - asked);

    const interrupts = running;
    const moved = performance.now();
    const playing = game.play(best.move);
    await analysis;
    // This answer comes after the worker has handled the cancellation.
    await board().engine.status(game.record!);
    if (interrupts) turns.stop.push(performance.now() - moved);
    await playing;
  }
  return turns;
}

/** Follows the hints, and asks for each that long into the turn. Gives the waits for their final answers, painted. */
async function hintsAfterThought(count: number, thoughtMs: number): Promise<number[]> {
  const waits: number[] = [];
  let [best] = await game.hint();
  while (best && waits.length < count) {
    await game.play(best.move);
    do await painted();
    while (!board().interactive && board().view.turn !== null);
    await new Promise((resolve) => setTimeout(resolve, thoughtMs));
    const asked = performance.now();
    [best] = await game.hint();
    await painted();
    if (best) waits.push(performance.now() - asked);
  }
  return waits;
}

async function show(record: GameRecord): Promise<void> {
  game.record = record;
  await game.ready;
  await painted();
}

/** Gives a function that stops watching, and gives the time between each frame and the next. */
function watchFrames(): () => number[] {
  const times: number[] = [];
  let request = requestAnimationFrame(function frame() {
    times.push(performance.now());
    request = requestAnimationFrame(frame);
  });
  return () => {
    cancelAnimationFrame(request);
    return times.slice(1).map((time, index) => time - times[index]);
  };
}

/** Watches the page's thread until the game ends or the time is up. */
async function watchBots(seconds: number): Promise<Stalls> {
  const stalls: Stalls = { moves: 0, longTasks: [], longestPause: 0 };
  const observer = new PerformanceObserver((list) => {
    stalls.longTasks.push(...list.getEntries().map((task) => task.duration));
  });
  observer.observe({ type: 'longtask' });
  game.addEventListener('crossways-move', () => stalls.moves++);
  const end = performance.now() + seconds * 1000;
  while (performance.now() < end && board().view.turn !== null) {
    const before = performance.now();
    await tick();
    stalls.longestPause = Math.max(stalls.longestPause, performance.now() - before);
  }
  await painted();
  observer.disconnect();
  return stalls;
}

export const playable = untilPlayable();
export { hintsAfterThought, playTurns, show, watchBots, watchFrames };
