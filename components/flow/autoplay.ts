import { viewSeed } from '../../src/seed.js';
import type { View } from '../../src/types.js';
import type { MoveSource } from '../events.js';
import { asFailure, problemOf } from '../../src/text/english.js';
import { fault } from '../text/fault.js';
import type { Flow } from './flow.js';
import { rest } from './rest.js';
import type { Scene } from './scene.js';
import { isBot, levelOf } from './settings.js';

/** People know what they have just played, and need only see it land. */
const LONGEST_REST_AFTER_PERSON_MS = 450;

/** Makes the moves that nobody chooses at the screen: those of bots, and forced ones. */
export class Autoplay {
  #job?: { view: View; controller: AbortController };
  #restUntil = 0;

  constructor(private readonly flow: Flow) {}

  /** Leaves time to see the move that has just been shown. */
  restAfter({ kit, moves, view }: Scene, source: MoveSource): void {
    const pause = kit.pauseAfter(moves.at(-1)!.move, view);
    const ms = source === 'user' ? Math.min(pause, LONGEST_REST_AFTER_PERSON_MS) : pause;
    this.#restUntil = performance.now() + ms * this.flow.settings.pace;
  }

  /** Starts or stops thinking, to suit the position and whether anyone is watching. */
  sync(): void {
    const { scene, awake } = this.flow;
    const due = awake && scene?.live && (scene.forced || isBot(scene.seats[scene.status.turn!]));
    if (due && this.#job?.view === scene.view) return;
    this.#job?.controller.abort();
    this.#job = due ? { view: scene.view, controller: new AbortController() } : undefined;
    if (due) void this.#move(scene, this.#job!.controller.signal);
  }

  /** Lets a bot that failed try again. */
  retry(): void {
    this.#job?.controller.abort();
    this.#job = undefined;
    this.sync();
  }

  async #move(scene: Scene, signal: AbortSignal): Promise<void> {
    try {
      const [move] = await Promise.all([
        scene.forced ?? this.#think(scene, signal),
        rest(this.#restUntil - performance.now(), signal),
      ]);
      if (!signal.aborted) await this.flow.table.play([move], scene.forced ? 'user' : 'bot', scene);
    } catch (error) {
      if (!signal.aborted) this.flow.fail(error, { label: 'ui.retry', run: () => this.retry() });
    }
  }

  #think({ record, seats, status }: Scene, signal: AbortSignal): Promise<string> {
    return this.flow.withEngine(async (engine) => {
      const name = seats[status.turn!];
      const view = await engine.view(record, status.turn);
      const seed = viewSeed(view);
      const level = levelOf(name);
      if (level) return engine.chooseMove(view, { level, seed, signal });

      const legalMoves = await engine.legalMoves(view);
      signal.throwIfAborted();
      let move: string;
      try {
        move = await this.flow.settings.bots[name](view, { legalMoves, seed, signal });
      } catch (error) {
        throw fault('bad-option', 'error.bot', { name, problem: problemOf(error) });
      }
      await engine.play(record, move).catch((error: unknown) => {
        throw fault(asFailure(error).code, 'error.bot', { name, problem: problemOf(error) });
      });
      return move;
    });
  }
}
