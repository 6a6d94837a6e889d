// Checks a record's `meta` as its moves are checked: its names, notes, marks and variations.

import type { CrosswaysError } from '../errors.js';
import { Field } from '../field.js';
import type { Engine } from '../methods.js';
import type { GameRecord, Statement } from '../types.js';
import { MAX_MOVES } from './check.js';
import { unknownKeysOf } from './keys.js';
import { checkMarks } from './marks.js';
import { causeOf, joinPath, leftOut, placed, unplayable } from './parts.js';

const MOST_ITEMS = 1000;
const VARIATION_KEYS = ['at', 'moves', 'notes', 'marks', 'variations'];

const textsIn = (list: Field, least: number, most: number): string[] =>
  list.list(least, most).map((item) => item.text());

/** The warnings of one part. If it throws, that is its warning. */
async function part(check: () => Promise<Statement[]> | void): Promise<Statement[]> {
  try {
    return (await check()) ?? [];
  } catch (error) {
    return [leftOut(error)];
  }
}

const together = async (parts: Promise<Statement[]>[]): Promise<Statement[]> => (await Promise.all(parts)).flat();

/** What is wrong with them, by path. `path` is the record's own. A record that does not replay is its opener's to refuse. */
export async function checkAnnotations(engine: Engine, record: GameRecord, path = ''): Promise<Statement[]> {
  const { meta, ...bare } = record;

  async function errorIn(moves: string[]): Promise<CrosswaysError | undefined> {
    try {
      await engine.status({ ...bare, moves });
    } catch (error) {
      return error as CrosswaysError;
    }
  }

  async function checkArrows(field: Field, before: string[]): Promise<Statement[]> {
    const rules = await checkMarks(textsIn(field, 0, MOST_ITEMS), async (moves) => {
      const error = await errorIn([...before, ...moves]);
      return error && causeOf(error);
    });
    return rules.flatMap((rule, index) => (rule ? leftOut(unplayable(`${field.path}[${index}]`, rule)) : []));
  }

  async function checkVariation(field: Field, parent: string[]): Promise<Statement[]> {
    const misspelt = unknownKeysOf(field, VARIATION_KEYS);
    const rest = await part(async () => {
      const from = field.get('at').int(0, parent.length);
      const moves = [...parent.slice(0, from), ...textsIn(field.get('moves'), 1, MAX_MOVES)];
      const error = await errorIn(moves);
      if (!error) return checkLine(field, moves, from);
      if (error.index === undefined) throw placed(error, field.path);
      throw unplayable(`${field.path}.moves[${error.index - from}]`, causeOf(error));
    });
    return [...misspelt, ...rest];
  }

  /** `line` has the notes, marks and variations of these moves, from the position after `from` of them. */
  function checkLine(line: Field, moves: string[], from: number): Promise<Statement[]> {
    const byPosition = (
      key: string,
      check: (field: Field, index: number) => Promise<Statement[]> | void,
    ): Promise<Statement[]> =>
      part(() => {
        const entries = line.get(key).or({});
        // A list is keyed by numbers too.
        const given = Array.isArray(entries.value) ? entries.value : entries.object();
        const checks = Object.entries(given).map(([name, value]) =>
          part(() => {
            const field = new Field(value, line.code, '', `${entries.path}[${name.slice(0, 40)}]`);
            const index = Number(name);
            if (field.isMissing) return undefined;
            if (String(Math.trunc(index)) !== name || !(index >= from && index <= moves.length))
              field.impossible('problem.no-position', { min: from, max: moves.length });
            return check(field, index);
          }),
        );
        return together(checks);
      });
    const variations = (): Field[] => line.get('variations').or([]).list(0, MAX_MOVES);
    return together([
      byPosition('notes', (note) => void note.text()),
      byPosition('marks', (marks, index) => checkArrows(marks, moves.slice(0, index))),
      part(() => together(variations().map((variation) => part(() => checkVariation(variation, moves))))),
    ]);
  }

  if (!meta) return [];
  const field = new Field(meta, 'bad-record', 'record', joinPath(path, 'meta'));
  const hasLines = meta.notes || meta.marks || meta.variations;
  return together([
    ...['title', 'date'].map((key) => part(() => void field.get(key).or('').text())),
    part(() =>
      field
        .get('names')
        .or([])
        .list(0, MOST_ITEMS)
        .forEach((name) => name.or('').text()),
    ),
    ...(hasLines && !(await errorIn(record.moves)) ? [checkLine(field, record.moves, 0)] : []),
  ]);
}
