import { CARDS_DEALT, DRAWS } from '../../../../src/games/elfenland/pieces.js';
import type { ElfenlandView } from '../../../../src/games/elfenland/types.js';
import type { Fact } from '../../../../src/text/format.js';
import { cardCount } from '../words.js';
import { obstaclesLaid } from './edits.js';

/** Something that no game leads to, though the engine can play on from it. At a real table it is a slip. */
export function doubtAbout(view: ElfenlandView): Fact | undefined {
  const { players, round, options, seats, counters } = view;
  if (obstaclesLaid(view) > players) return { code: 'elfenland.edit.doubt.obstacles', figures: { players } };
  // Each has a secret counter and its draws, and after round 1 the one that it kept.
  const max = players * (1 + DRAWS + Number(round > 1));
  if (Object.keys(counters).length > max) return { code: 'elfenland.edit.doubt.counters', figures: { players, max } };
  const seat = round === 1 || options.rules === 'amigo' ? seats.findIndex((each) => cardCount(each) > CARDS_DEALT) : -1;
  return seat < 0 ? undefined : { code: 'elfenland.edit.doubt.cards', figures: { seat, max: CARDS_DEALT } };
}
