// Names and facts, from the enums that the core's `codes.ts` files declare.

import type { Fact } from '../text/format.js';
import type { Figure, Figures } from '../types.js';
import type { RawFact } from './binding.js';

type Enum = Record<number, string>;
type MemberOf<Codes> = keyof Codes & string;

/** An enum's members in lower case, each at its number. */
export const namesOf = <Codes extends Enum>(codes: Codes): readonly Lowercase<MemberOf<Codes>>[] =>
  Object.values(codes).flatMap((name) => (typeof name === 'string' ? (name.toLowerCase() as never) : []));

/** How to read a figure that is no plain number: names by number, or a function that may give several figures. */
export type Naming = readonly Figure[] | ((word: number, figure: string) => Figures);

/**
 * Reads a game's facts. The code of `NoSpace` is `<game>.no-space`. A layout lists a fact's figures in the core's
 * order, where `_` skips one, and `kind:post` is the figure `kind` read by the naming `post`.
 */
export function factReader<Codes extends Enum>(
  game: string,
  codes: Codes,
  layouts: Record<MemberOf<Codes>, string>,
  namings: Record<string, Naming>,
): (fact: RawFact) => Fact {
  return ({ code, figures: words }) => {
    const member = codes[code] as MemberOf<Codes>;
    const figures: Figures = {};
    for (const [index, entry] of layouts[member].split(' ').entries()) {
      const [figure, kind = figure] = entry.split(':');
      const naming = namings[kind] as Naming | undefined;
      if (typeof naming === 'function') Object.assign(figures, naming(words[index], figure));
      else if (figure && figure !== '_') figures[figure] = naming ? naming[words[index]] : words[index];
    }
    return { code: `${game}.${member.replace(/\B[A-Z]/g, '-$&').toLowerCase()}`, figures };
  };
}
