// What the search believes of each seat's secrets, as the mean of many of its deals.

import type { Position } from '../../binding/position.js';
import { seedWords } from '../../seed.js';
import { KINDS, TOWN_IDS } from './map.js';
import { countOf } from './pieces.js';
import type { ElfenlandGuess } from './types.js';

/** With this many, a chance is good to about two points. */
const DEALS = 1000;

interface GuessExports {
  elfenlandDeals(position: number, deals: number): void;
}

export function guessSecrets(position: Position): ElfenlandGuess[] {
  const { players } = position.setup;
  position.request<GuessExports>(seedWords('guess')).elfenlandDeals(position.address, DEALS);
  const output = position.binding.output();
  const deals = output.list(DEALS, () => output.list(players, () => ({ hand: output.int(), townCard: output.int() })));
  return Array.from({ length: players }, (_, seat) => {
    const meanOf = (measure: (deal: { hand: number; townCard: number }) => number): number =>
      deals.reduce((sum, deal) => sum + measure(deal[seat]), 0) / DEALS;
    const chances = TOWN_IDS.map((town, index) => ({
      town,
      chance: meanOf(({ townCard }) => Number(townCard === index)),
    }));
    return {
      cards: Object.fromEntries(KINDS.map((name, kind) => [name, meanOf(({ hand }) => countOf(hand, kind))])),
      townCards: chances.filter(({ chance }) => chance > 0).toSorted((a, b) => b.chance - a.chance),
    };
  });
}
