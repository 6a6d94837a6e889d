import { KINDS } from '../../../src/games/elfenland/map.js';
import type { ElfenlandView } from '../../../src/games/elfenland/types.js';
import type { Engine } from '../../../src/methods.js';
import type { Translate } from '../contract.js';
import { kindName, listed, townName } from './words.js';

const MOST_NAMED = 3;

/** What each seat is likely to hold, and where it is likely to be heading, as far as the view hides that. */
export async function describeGuess(t: Translate, view: ElfenlandView, engine: Engine): Promise<string[]> {
  const guesses = await engine.guessSecrets(view);
  return guesses.flatMap(({ cards, townCards }, seat) => {
    const { hiddenCards, townCard } = view.seats[seat];
    const kinds = KINDS.toSorted((a, b) => cards[b]! - cards[a]!).slice(0, MOST_NAMED);
    const held = kinds.map((kind) =>
      t('elfenland.ui.guess.count', { name: kindName(t, kind), ...tenths(cards[kind]!) }),
    );
    const towns = townCards
      .slice(0, MOST_NAMED)
      .map(({ town, chance }) => `${townName(t, town)} ${t('ui.percent', { n: Math.round(100 * chance) })}`);
    return [
      ...(hiddenCards > 0 ? [t('elfenland.ui.guess.cards', { seat, cards: listed(...held) })] : []),
      ...(!townCard && towns.length > 0 ? [t('elfenland.ui.guess.towns', { seat, towns: listed(...towns) })] : []),
    ];
  });
}

function tenths(count: number): { whole: number; tenth: number } {
  const all = Math.round(10 * count);
  return { whole: Math.floor(all / 10), tenth: all % 10 };
}
