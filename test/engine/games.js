// What the generic tests share. Nothing here names a game.
import { readFileSync } from 'node:fs';
import { seededRandom } from '../../bench/random.js';
import { CATALOGUE } from '../../src/games/catalogue.js';

/** `ONLY_GAME=<game>` narrows the tests to that one. */
const isTested = ({ id }) => id === (process.env.ONLY_GAME ?? id);

export const EACH_GAME = CATALOGUE.filter(isTested).map((info) => [info.id, info]);

const linesOf = (name) =>
  readFileSync(new URL(`../fixtures/conformance/${name}.jsonl`, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

export const conformanceGames = (game) => linesOf(game);
export const conformanceExamples = (game) => linesOf(`${game}-examples`);

export const upTo = (record, length) => ({ ...record, moves: record.moves.slice(0, length) });

export const moversView = (core, record) => core.view(record, core.status(record).turn);

/** A finished game of random moves, with a random number of players and random options. */
export function randomGame(core, info, seed) {
  const random = seededRandom(seed);
  const between = (min, max) => min + random.below(max - min + 1);
  const value = (spec) => (spec.values ? random.pick(spec.values) : between(spec.min, spec.max));
  const options = Object.fromEntries(info.options.map((spec) => [spec.name, value(spec)]));
  const record = core.newGame({ game: info.id, players: between(info.minPlayers, info.maxPlayers), options, seed });
  const match = core.match(record);
  while (match.status().turn !== null && record.moves.length < 20_000) {
    record.moves.push(random.pick(match.legalMoves()));
    match.play(record.moves.at(-1));
  }
  return record;
}

/** A record from the middle of a conformance game, where the mover has a real choice. */
export function middleGame(game, which = 0) {
  const { record, positions } = conformanceGames(game)[which];
  return upTo(
    record,
    positions.findIndex(([, , count], index) => index >= record.moves.length / 4 && count >= 8),
  );
}

export function thrownBy(action) {
  try {
    action();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

/** Ways to draw values that favour the ends of their ranges. */
export function extremes(random) {
  const between = (min, max) => min + random.below(max - min + 1);
  return {
    between,
    edgy: (min, max) => random.pick([min, max, between(min, max), between(min, Math.min(max, min + 2))]),
    times: (count, make) => Array.from({ length: count }, (_, index) => make(index)),
    shuffled: (items) =>
      items
        .map((item) => [random.next(), item])
        .toSorted(([a], [b]) => a - b)
        .map(([, item]) => item),
    maybe: (value) => (random.below(2) ? value : undefined),
  };
}
