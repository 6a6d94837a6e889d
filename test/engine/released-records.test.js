import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { loadCore, parseRecord } from '../../src/core/index.js';

/** Games between the bots of 3370c5a, each with its last status and view, and a view from the `middle`. */
const GAMES = readFileSync(new URL('../fixtures/release-0.1.0/records.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

const core = await loadCore();
const FORMER_DEFAULTS = {
  tradeways: { columns: 4, push: 'all' },
  highway: { crossing: 'both-ways', entrances: 'facing' },
};

describe.each(GAMES)('a released record of $record.game for $record.players', ({ record, status, view, middle }) => {
  test('opens unchanged, and leads to the same position', () => {
    expect(parseRecord(JSON.stringify(record))).toEqual(record);
    expect(core.status(record)).toMatchObject(status);
    expect(core.view(record, 0)).toMatchObject(view);
  });

  test('is what its moves write today', () => {
    expect(record.moves.reduce((soFar, move) => core.play(soFar, move), { ...record, moves: [] })).toEqual(record);
  });

  test('is the game that a new one becomes with the options of the changelog', () => {
    const { game, players, seed, moves } = record;
    const options = { ...FORMER_DEFAULTS[game], ...record.options };
    expect(core.status({ ...core.newGame({ game, players, seed, options }), moves })).toMatchObject(status);
  });

  test('has a view that still offers the same moves', () => {
    const moves = core.legalMoves(middle.view);
    expect(moves).toHaveLength(middle.moveCount);
    expect(moves).toContain(record.moves[middle.at]);
  });
});
