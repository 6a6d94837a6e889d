import { describe, expect, it } from 'vitest';
import { seededRandom } from '../../bench/random.js';
import { loadCore, parseRecord } from '../../src/core/index.js';
import { EACH_GAME, randomGame, thrownBy, upTo } from './games.js';

const GAMES = 12;
const POSITIONS_A_GAME = 10;
const MOVES_A_POSITION = 25;

const core = await loadCore();

/** Moves that are nearly right: from elsewhere in the game, or with one number or word changed. */
function nearMisses(random, record, legal) {
  const words = record.moves.flatMap((move) => move.split(' '));
  return Array.from({ length: MOVES_A_POSITION }, () => [
    random.pick(record.moves),
    random.pick(legal).replace(/-?\d+/g, (number) => String(Number(number) + random.pick([0, 0, 0, -1, 1, 4, 256]))),
    random.pick(legal).replace(/\S+$/, () => random.pick(words)),
  ]).flat();
}

const sameWords = (move) => move.split(/[ -]/).toSorted().join();

describe.each(EACH_GAME)('random games of %s', (game, info) => {
  const records = Array.from({ length: GAMES }, (_, index) => randomGame(core, info, `${game}-${index}`));

  function eachPosition(check) {
    for (const whole of records) {
      const random = seededRandom(whole.seed);
      for (let count = 0; count < POSITIONS_A_GAME; count++) {
        const record = upTo(whole, random.below(whole.moves.length));
        check({ record, whole, random, turn: core.status(record).turn, legal: core.legalMoves(record) });
      }
    }
  }

  it('end, with winners and no move left', () => {
    for (const record of records) {
      const { turn, winners } = core.status(record);
      expect(turn).toBeNull();
      expect(winners.length).toBeGreaterThan(0);
      expect(core.legalMoves(record)).toEqual([]);
      expect(thrownBy(() => core.play(record, record.moves[0]))).toMatchObject({
        code: 'illegal-move',
        rule: 'move.game-over',
      });
    }
  });

  it('replay from their text in a new core', async () => {
    const fresh = await loadCore();
    for (const record of records) {
      const read = parseRecord(JSON.stringify(record));
      expect(read).toEqual(record);
      expect(fresh.view(read, 0)).toEqual(core.view(record, 0));
    }
  });

  it('list each move once, and play every listed move as it is spelt', () => {
    eachPosition(({ record, random, legal }) => {
      expect(new Set(legal).size).toBe(legal.length);
      for (let count = 0; count < MOVES_A_POSITION; count++) {
        const move = random.pick(legal);
        expect(core.play(record, move).moves).toEqual([...record.moves, move]);
      }
    });
  });

  it('accept a move as people type it', () => {
    eachPosition(({ record, random, legal }) => {
      const move = random.pick(legal);
      const typed = ` ${move.toUpperCase().replaceAll(' ', ' \t').replaceAll(',', ', ').replaceAll('-', '\u2212')}\u00a0`;
      expect(core.play(record, typed).moves.at(-1)).toBe(move);
    });
  });

  it('refuse other moves, naming a rule and changing nothing', () => {
    let refused = 0;
    eachPosition(({ record, whole, random, turn, legal }) => {
      const listed = new Set(legal.map(sameWords));
      const match = core.match(record);
      for (const move of [...nearMisses(random, whole, legal), '', 'constructor', '1,1']) {
        if (listed.has(sameWords(move))) continue;
        const error = thrownBy(() => match.play(move));
        expect(error.code, move).toBe('illegal-move');
        expect(error.text).not.toMatch(/[{}]|undefined|NaN/);
        expect(error.text).not.toBe(error.rule);
        refused++;
      }
      expect(match.view(turn)).toEqual(core.view(record, turn));
    });
    expect(refused).toBeGreaterThan(GAMES * POSITIONS_A_GAME * 10);
  });

  it('give views that are plain JSON, read back whole, and list the same moves', () => {
    eachPosition(({ record, turn, legal }) => {
      for (const seat of [null, ...Array(record.players).keys()]) {
        const view = core.view(record, seat);
        expect(view).toMatchObject({ format: 1, game, seat, ...core.status(record) });
        expect(JSON.stringify(view)).not.toContain(record.seed);
        expect(core.preview(JSON.parse(JSON.stringify(view)), []).view).toStrictEqual(view);
      }
      expect(core.legalMoves(core.view(record, turn)).toSorted()).toEqual(legal.toSorted());
    });
  });

  it('leave a view unchanged when its secrets are dealt again, and play on from there', () => {
    eachPosition(({ record, random }) => {
      const seat = random.pick([null, ...Array(record.players).keys()]);
      const view = core.view(record, seat);
      const match = core.sample(view, random.below(1e9));
      expect(match.view(seat)).toStrictEqual(view);
      for (let count = 0; count < 5 && match.status().turn !== null; count++)
        match.play(random.pick(match.legalMoves()));
    });
  });

  it('preview what a move then does', () => {
    eachPosition(({ record, random, turn, legal }) => {
      const move = random.pick(legal);
      const preview = core.preview(core.view(record, turn), [move]);
      const played = core.play(record, move);
      const [entry] = core.log(played, turn, record.moves.length);
      expect(preview.legal).toBe(true);
      expect(entry).toMatchObject({ index: record.moves.length, seat: turn, move });
      for (const { code, text } of entry.effects) expect(text, code).not.toMatch(/[{}]|undefined|NaN/);
      // What follows a secret, such as the final score, is not for a preview to know.
      if (info.secrets) return;
      const { turn: next, scores, winners } = core.status(played);
      expect(preview).toMatchObject({ effects: entry.effects, view: { turn: next, scores, winners } });
    });
  });

  it('show each seat its own moves in full', () => {
    for (const record of records) {
      const log = core.log(record, 0);
      expect(core.history(record, 0)).toEqual(log.map(({ move }) => move));
      for (const { index, seat, move } of log) {
        if (seat === 0 || !move.endsWith('?')) expect(move).toBe(record.moves[index]);
      }
    }
  });
});
