import type { OwnKeys } from '../view-keys.js';
import type { ElfenlandView } from './types.js';

export const VIEW_KEYS = {
  round: 1,
  phase: 1,
  first: 1,
  drawsLeft: 1,
  passes: 1,
  row: 1,
  counters: 1,
  obstacles: 1,
  seats: {
    town: 1,
    markers: 1,
    hand: 1,
    hiddenCards: 1,
    paid: 1,
    discarded: 1,
    hiddenDiscards: 1,
    openCounters: 1,
    secretCounters: 1,
    obstacle: 1,
    townCard: 1,
  },
  history: { journeys: 1, draws: { took: 1, row: 1 }, laid: 1 },
} satisfies OwnKeys<ElfenlandView>;
