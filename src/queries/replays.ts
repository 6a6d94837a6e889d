import type { Setup } from '../games/contract.js';
import { encodeOptions, resolveOptions } from '../binding/options.js';
import { Field } from '../field.js';
import { FORMAT_WITH_START } from '../records/check.js';
import { seedWords } from '../seed.js';
import type { GameRecord, View } from '../types.js';
import type { Binding } from '../binding/binding.js';
import { playMove } from '../binding/moves.js';
import { Position } from '../binding/position.js';
import { gameNamed, openViewAt } from './views.js';

/** Enough for every widget on a crowded page to keep its place. */
const GAMES_KEPT = 200;
const REPLAYS_A_GAME = 3;

export interface Replay {
  /** In their canonical spelling. */
  moves: string[];
  position: Position;
}

/** In format 1, `start` is one more key of the owner's. */
const startOf = (record: GameRecord): View | undefined =>
  record.format === FORMAT_WITH_START ? record.start : undefined;

const startsWith = (moves: readonly string[], start: readonly string[]): boolean =>
  start.length <= moves.length && start.every((move, index) => move === moves[index]);

/** Turns checked records into positions. It remembers the last few, so that playing a game is not quadratic. */
export class Replays {
  private readonly recent = new Map<string, Replay[]>();

  constructor(
    private readonly binding: Binding,
    private readonly gamesKept = GAMES_KEPT,
  ) {}

  /** The position after the record's first `length` moves. It is the caller's to change. */
  replay(record: GameRecord, length: number = record.moves.length): Replay {
    const key = JSON.stringify([record.game, record.players, record.seed, record.options, startOf(record)]);
    const known = this.recent.get(key) ?? [];
    const wanted = record.moves.slice(0, length);
    const [nearest] = known
      .filter((replay) => startsWith(wanted, replay.moves))
      .sort((a, b) => b.moves.length - a.moves.length);
    const position = nearest?.position.clone() ?? this.setUp(record);
    const moves = [...(nearest?.moves ?? [])];
    for (let index = moves.length; index < length; index++) moves.push(playMove(position, wanted[index], index));

    const latest = nearest?.moves.length === length ? nearest : { moves: [...moves], position: position.clone() };
    this.remember(key, [latest, ...known.filter((replay) => replay !== latest)]);
    return { moves, position };
  }

  private setUp(record: GameRecord): Position {
    const start = startOf(record);
    if (start)
      return openViewAt(this.binding, new Field(start, 'bad-record', 'record', 'start')).deal(seedWords(record.seed));
    const game = gameNamed(record.game);
    const setup: Setup = { players: record.players, options: resolveOptions(game.info, record.options) };
    const input = [...seedWords(record.seed), ...encodeOptions(game.info, setup.options)];
    return Position.setUp(this.binding, game, setup, input);
  }

  private remember(key: string, replays: Replay[]): void {
    // A Map keeps the order of insertion, so its first key is the one longest unused.
    this.recent.delete(key);
    this.recent.set(key, replays.slice(0, REPLAYS_A_GAME));
    if (this.recent.size > this.gamesKept) this.recent.delete(this.recent.keys().next().value as string);
  }
}
