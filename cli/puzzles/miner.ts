// Plays seeded games, and takes one puzzle at most from each.

import type { Build } from '../../src/core/core.js';
import type { Core } from '../../src/methods.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import type { GameRecord } from '../../src/types.js';
import type { Draft } from './finder.js';
import { SOURCES } from './sources.js';

export type Mined = Required<Puzzle>;

/** What a puzzle promises, and what is asked of a new one, so that it still holds when the search changes a little. */
export const PROMISED_LEAD = 0.2;
const MINED_LEAD = 0.23;

/** The largest share of a set that may be alike in each way. */
const LIMITS: [kindOf: (draft: Draft) => unknown, share: number][] = [
  [({ level }) => level, 0.44],
  [({ themes }) => themes[0], 0.55],
  [({ solution }) => solution.length === 1 || undefined, 0.64],
];
/** A small set may be lopsided by this many. */
const SLACK = 4;

function keepsVariety(set: readonly Draft[], draft: Draft): boolean {
  return LIMITS.every(([kindOf, share]) => {
    const kind = kindOf(draft);
    return kind === undefined || set.filter((other) => kindOf(other) === kind).length < set.length * share + SLACK;
  });
}

function playGame(core: Core, game: string, stem: string, number: number): GameRecord {
  const { setups, level, mostMoves } = SOURCES[game];
  const record = core.newGame({ game, ...setups[number % setups.length], seed: `${stem}-${number}` });
  const match = core.match(record);
  for (let seat = match.status().turn; seat !== null && record.moves.length < mostMoves; seat = match.status().turn) {
    const move = core.chooseMove(match.view(seat), { level, seed: `${record.seed} ${record.moves.length}` });
    match.play(move);
    record.moves.push(move);
  }
  return record;
}

/** The number of the last game of that stem which gave one of the puzzles. */
const lastGame = (set: readonly Mined[], stem: string): number =>
  Math.max(
    0,
    ...set.map(({ record: { seed } }) => (seed.startsWith(`${stem}-`) && Number(seed.slice(stem.length + 1))) || 0),
  );

/** Gives each game's puzzle, or nothing if it has none. It goes on from `known` just as if it had never stopped. */
export function* mine(build: Build, game: string, stem: string, known: readonly Mined[] = []): Generator<Mined | void> {
  const { finder } = SOURCES[game];
  const set = [...known];
  for (let number = lastGame(set, stem) + 1; ; number++) {
    const record = playGame(build.core, game, stem, number);
    const found = finder
      .drafts(build, record)
      .find((draft) => keepsVariety(set, draft) && finder.isSound(build, draft, MINED_LEAD));
    const puzzle = found && { id: `${game}-${record.seed}`, ...found };
    if (puzzle) set.push(puzzle);
    yield puzzle;
  }
}

export const isSound = (build: Build, puzzle: Mined): boolean =>
  SOURCES[puzzle.record.game].finder.isSound(build, puzzle, PROMISED_LEAD);
