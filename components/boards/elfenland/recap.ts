// What a seat has just done, in words.

import type { ElfenlandView } from '../../../src/games/elfenland/types.js';
import type { Figures, LogEntry } from '../../../src/types.js';
import type { Translate, Wording } from '../contract.js';
import { legsIn } from './moves.js';
import { kindName, roadName, townName } from './words.js';

/** Passing, staying and keeping a counter are told only where nothing else happened. */
export function describeTurn(t: Translate, moves: readonly LogEntry[], _view: ElfenlandView, wording: Wording): string {
  const effects = moves.flatMap((entry) => entry.effects);
  const all = (...names: string[]): Figures[] =>
    effects.filter(({ code }) => names.some((name) => code === `elfenland.${name}`)).map(({ figures }) => figures);
  const did = (name: string, figures?: Figures): string => t(`elfenland.did.${name}`, figures);
  const [isFull, isTerse] = [wording === 'full', wording === 'terse'];

  function journey(): string[] {
    const legs = legsIn(effects);
    if (legs.length === 0) return [];
    const figures = { from: legs[0].from, town: legs.at(-1)!.to };
    const deed = isTerse ? townName(t, figures.town) : did(isFull ? 'travel' : 'reach', figures);
    const count = all('marker').length;
    return [count ? t(isFull ? 'elfenland.did.markers' : 'recap.gain', { deed, count }) : deed];
  }

  function counters(name: 'place' | 'draw', found: Figures[]): string[] {
    const kinds = found.map(({ counter }) => String(counter));
    if (kinds.length > 1 && !isFull) return [did(`${name}-many`, { count: kinds.length })];
    if (isTerse) return kinds.map((kind) => kindName(t, kind));
    if (name === 'draw') return kinds.map((kind) => did(name, { kind }));
    return found.map(({ a, b }, index) =>
      did(isFull ? 'place-on' : 'place', { kind: kinds[index], road: roadName(t, `${a}-${b}`) }),
    );
  }

  const deeds = [
    ...counters('place', all('placed')),
    ...all('blocked').map(({ a, b }) => did(isFull ? 'block-on' : 'block', { road: roadName(t, `${a}-${b}`) })),
    ...journey(),
  ];
  // Counters are drawn before the planning, and so after any journey of the round before.
  const draws = counters('draw', all('drew', 'drew-pile'));
  const [stop] = all('stopped');
  const lesser = stop ? did('stay', stop) : all('passed').length ? did('pass') : all('kept').length ? did('keep') : '';
  const inOrder = stop ? [...deeds, ...draws] : [...draws, ...deeds];
  return (isFull || deeds.length === 0 ? inOrder : deeds).join(t('ui.separator')) || lesser;
}
