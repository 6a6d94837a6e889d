import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../bench/random.js';
import { loadCore, parseRecord } from '../../src/core/index.js';
import { EACH_GAME, middleGame, moversView, randomGame, thrownBy, upTo } from './games.js';

const core = await loadCore();

describe.each(EACH_GAME)('a game of %s that begins at a view', (game, info) => {
  const view = moversView(core, middleGame(game));
  const record = core.newGame({ start: view, seed: 'spring' });

  it('is a record of format 2, set up as the view is', () => {
    const { players, options } = view;
    expect(record).toEqual({ format: 2, game, players, seed: 'spring', options, start: view, moves: [] });
    expect(parseRecord(JSON.stringify(record))).toEqual(record);
  });

  it('shows any seat’s view again, and plays to an end that a new core replays', async () => {
    const fresh = await loadCore();
    for (let index = 0; index < 6; index++) {
      const random = seededRandom(`start-${index}`);
      const whole = randomGame(core, info, `start-${index}`);
      const seat = random.pick([null, ...Array(whole.players).keys()]);
      const start = core.view(upTo(whole, random.below(whole.moves.length)), seat);
      const begun = core.newGame({ start, seed: index });
      expect(core.view(begun, seat)).toEqual(start);
      const match = core.match(begun);
      while (match.status().turn !== null) {
        begun.moves.push(random.pick(match.legalMoves()));
        match.play(begun.moves.at(-1));
      }
      expect(fresh.status(begun)).toEqual(match.status());
      expect(fresh.view(begun, 0)).toEqual(match.view(0));
      expect(fresh.log(begun, null)[0]).toMatchObject({ index: 0, seat: start.turn });
    }
  });

  it('is reviewed, and is not taken for another game with the same seed', () => {
    const played = core.play(record, core.legalMoves(record)[0]);
    expect(core.review(played, { iterations: 5 })).toMatchObject([{ index: 0, seat: view.turn }]);
    const later = moversView(core, played);
    expect(core.view(core.newGame({ start: later, seed: 'spring' }), later.seat)).toEqual(later);
  });

  it('names what is wrong with its start', () => {
    const start = { ...view, turn: 9 };
    expect(thrownBy(() => core.newGame({ start }))).toMatchObject({ code: 'bad-view', field: 'turn' });
    expect(thrownBy(() => core.status({ ...record, start }))).toMatchObject({
      code: 'bad-record',
      field: 'start.turn',
    });
    expect(thrownBy(() => core.status({ ...record, start: undefined })).field).toBe('start');
    expect(thrownBy(() => core.status({ ...record, players: view.players + 1 })).field).toBe('players');
    expect(thrownBy(() => core.newGame({ start: view, players: view.players + 1 })).code).toBe('bad-option');
  });

  it('is not what a record of format 1 is, whatever its owner keeps under that key', () => {
    const old = middleGame(game);
    expect(core.view({ ...old, start: '19:30' }, 0)).toEqual(core.view(old, 0));
  });
});

const PINNED = JSON.parse(readFileSync(new URL('../fixtures/conformance/starts.json', import.meta.url), 'utf8'));

it.each(PINNED)('deals what a view hides as it always has: $record.game, $record.seed', ({ record, first, last }) => {
  const seats = [...Array(record.players).keys()];
  expect(seats.map((seat) => core.view(upTo(record, 0), seat))).toMatchObject(first);
  expect(core.view(record, 0)).toMatchObject(last);
});
