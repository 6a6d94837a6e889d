// What an editor has to say of a position.

import type { CrosswaysError } from '../../../src/errors.js';
import type { Fact } from '../../../src/text/format.js';
import type { Figures } from '../../../src/types.js';
import type { Translate } from '../contract.js';

/** Something that the engine can play on from, though no game leads to it. At a real table it is a slip. */
export interface Doubt extends Fact {
  /** The pieces that it is about, by their paths in the view, such as `pawns[1]`. */
  fields: string[];
  /** Whether it asks for something that a hint needs, and that would otherwise have to be invented. */
  isNeeded?: boolean;
}

/** The one thing to tell the player now. Only a `doubt` lets them go on. */
export interface Concern extends Pick<Doubt, 'fields'> {
  kind: 'impossible' | 'needed' | 'doubt';
  text: string;
}

/** Makes the doubts of one game, whose codes begin with `prefix`. */
export const doubter =
  (prefix: string) =>
  (name: string, fields: string | string[], figures: Figures = {}): Doubt => ({
    code: `${prefix}.${name}`,
    figures,
    fields: [fields].flat(),
  });

/** The engine's refusal, with the piece's name in place of its path. */
export function refusalText(t: Translate, { code, rule, figures }: CrosswaysError, piece: string): string {
  if (code !== 'bad-view') return t(rule, figures);
  if (rule === 'field.impossible')
    return t('editor.problem', { ...figures, piece, problem: t(String(figures.problem), figures) });
  return t(figures.expected === 'integer' ? 'editor.range' : 'editor.wrong', { ...figures, piece });
}

/** The numbers in a path: those of `columns[2][0].bottom` are 2 and 0. */
export const indexesIn = (field: string): number[] =>
  Array.from(field.matchAll(/\[(\d+)\]/g), ([, index]) => Number(index));
