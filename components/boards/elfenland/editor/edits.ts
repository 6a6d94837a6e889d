// The changes that can be made to a position. Each gives a new view, which may be impossible.

import { TOWN_IDS } from '../../../../src/games/elfenland/map.js';
import { CARDS_DEALT, DRAWS, LAST_ROUND, ROW_LENGTH } from '../../../../src/games/elfenland/pieces.js';
import type {
  ElfenlandCards,
  ElfenlandCounter,
  ElfenlandKind,
  ElfenlandOptions,
  ElfenlandPhase,
  ElfenlandSeat,
  ElfenlandTown,
  ElfenlandView,
} from '../../../../src/games/elfenland/types.js';
import type { TableSetup } from '../../editing/setup-form.js';
import { spread } from '../words.js';

export type TownTool = 'boot' | 'markers' | 'townCard';
export type RoadTool = ElfenlandCounter | 'obstacle' | 'eraser';
/** The things that a seat has several of. Null among them is one whose kind is not known. */
export type Pile = 'hand' | 'paid' | 'discarded' | 'openCounters' | 'secretCounters';

const freshSeat = (hiddenCards: number): ElfenlandSeat => ({
  town: TOWN_IDS[0],
  markers: [],
  hand: {},
  hiddenCards,
  paid: {},
  discarded: {},
  hiddenDiscards: 0,
  openCounters: [],
  secretCounters: [],
  obstacle: true,
  townCard: null,
});

/** The town where a boot stands counts too, but is not listed, so that a slip of the finger takes no marker. */
export const markersOf = ({ markers, town }: ElfenlandSeat): ElfenlandTown[] =>
  TOWN_IDS.slice(1).filter((other) => other === town || markers.includes(other));

/**
 * Makes it the view of the seat to move in a game that goes on, and sets what follows from the rest. The history goes,
 * for it did not lead to the edited table.
 */
export function settled({ history: _history, ...view }: ElfenlandView): ElfenlandView {
  const turn = view.turn ?? 0;
  return {
    ...view,
    turn,
    seat: turn,
    phase: view.phase === 'over' ? 'travel' : view.phase,
    first: (view.round - 1) % view.players,
    passes: Math.min(view.passes, view.players - 1),
    scores: view.seats.map((seat) => markersOf(seat).length),
    winners: [],
  };
}

/** Planning in round 1, with nothing on the roads, and the hand of the seat to move yet to be tapped in. */
export const freshView = ({ players, options, turn }: TableSetup): ElfenlandView =>
  settled({
    format: 1,
    game: 'elfenland',
    players,
    options: options as ElfenlandOptions,
    seat: turn,
    turn,
    scores: [],
    winners: [],
    round: 1,
    phase: 'plan',
    first: 0,
    drawsLeft: 0,
    passes: 0,
    row: Array(ROW_LENGTH).fill(null),
    counters: {},
    obstacles: {},
    seats: Array.from({ length: players }, (_, seat) => freshSeat(seat === turn ? 0 : CARDS_DEALT)),
  });

export const withSeat = (view: ElfenlandView, seat: number, changes: Partial<ElfenlandSeat>): ElfenlandView => ({
  ...view,
  seats: view.seats.with(seat, { ...view.seats[seat], ...changes }),
});

export const withSetup = (view: ElfenlandView, { players, options, turn }: TableSetup): ElfenlandView => ({
  ...view,
  players,
  turn,
  options: options as ElfenlandOptions,
  seats: Array.from({ length: players }, (_, seat) => {
    const pieces = view.seats[seat] ?? freshSeat(CARDS_DEALT);
    // A hand that was never tapped in is unknown to the next seat to move, not empty.
    const isBlank =
      seat === view.turn && seat !== turn && !pileOf(pieces, 'hand').length && !spread(pieces.paid).length;
    return {
      ...pieces,
      hiddenCards: isBlank ? CARDS_DEALT : pieces.hiddenCards,
      townCard: options.townCards ? pieces.townCard : null,
    };
  }),
});

/** Before anyone travels, nobody has paid or discarded. */
export function withPhase(view: ElfenlandView, phase: ElfenlandPhase): ElfenlandView {
  const isEarly = phase === 'draw' || phase === 'plan';
  const drawn = view.seats[view.turn ?? 0].openCounters.length;
  return {
    ...view,
    phase,
    passes: 0,
    drawsLeft: phase === 'draw' ? Math.max(DRAWS - drawn, 1) : 0,
    seats: isEarly ? view.seats.map((seat) => ({ ...seat, paid: {}, discarded: {}, hiddenDiscards: 0 })) : view.seats,
  };
}

export const ROUNDS = Array.from({ length: LAST_ROUND }, (_, index) => index + 1);

export function pileOf(seat: ElfenlandSeat, pile: Pile): (ElfenlandKind | null)[] {
  if (pile === 'openCounters' || pile === 'secretCounters') return seat[pile];
  const unknown = { hand: seat.hiddenCards, discarded: seat.hiddenDiscards, paid: 0 }[pile];
  return [...spread(seat[pile]), ...Array<null>(unknown).fill(null)];
}

/** Adds one thing to a pile, or takes one away. A kind that is added takes the place of an unknown one, if there is one. */
export function withPile(
  view: ElfenlandView,
  seat: number,
  pile: Pile,
  kind: ElfenlandKind | null,
  step: 1 | -1,
): ElfenlandView {
  const things = [...pileOf(view.seats[seat], pile)];
  const gone = step < 0 ? things.indexOf(kind) : kind ? things.indexOf(null) : -1;
  if (gone >= 0) things.splice(gone, 1);
  if (step > 0) things.push(kind);
  if (pile === 'openCounters' || pile === 'secretCounters') return withSeat(view, seat, { [pile]: things });
  const cards: ElfenlandCards = {};
  for (const card of things) if (card) cards[card] = (cards[card] ?? 0) + 1;
  const unknown = things.filter((card) => !card).length;
  const rest = { hand: { hiddenCards: unknown }, discarded: { hiddenDiscards: unknown }, paid: {} }[pile];
  return withSeat(view, seat, { [pile]: cards, ...rest });
}

/** A marker or a town card is taken back by a second tap. */
export function useOnTown(view: ElfenlandView, seat: number, tool: TownTool, town: ElfenlandTown): ElfenlandView {
  const { markers, townCard } = view.seats[seat];
  if (tool === 'boot') return withSeat(view, seat, { town });
  if (tool === 'townCard') return withSeat(view, seat, { townCard: town === townCard ? null : town });
  return withSeat(view, seat, { markers: TOWN_IDS.filter((other) => markers.includes(other) !== (other === town)) });
}

function withEntry<T extends object>(entries: T, key: string, value: string | number): T {
  return Object.fromEntries(Object.entries({ ...entries, [key]: value }).filter(([, kept]) => kept)) as T;
}

export const obstaclesLaid = ({ obstacles }: ElfenlandView): number =>
  Object.values(obstacles).reduce((sum, count) => sum + count, 0);

/** Somebody laid it: if too many would be left in hands, a rival's goes before that of the seat to move. */
function withObstacle(view: ElfenlandView, road: string): ElfenlandView {
  const laid = { ...view, obstacles: withEntry(view.obstacles, road, (view.obstacles[road] ?? 0) + 1) };
  const holders = [...view.seats.keys()].filter((seat) => view.seats[seat].obstacle);
  const giver = holders.findLast((seat) => seat !== view.turn) ?? holders.at(0);
  const isShort = obstaclesLaid(laid) + holders.length > view.players;
  return isShort && giver !== undefined ? withSeat(laid, giver, { obstacle: false }) : laid;
}

/** A second tap takes a piece back, except that obstacles pile up where they may. */
export function useOnRoad(view: ElfenlandView, tool: RoadTool, road: string): ElfenlandView {
  const { counters, obstacles, options } = view;
  const logs = obstacles[road] ?? 0;
  if (tool === 'obstacle' && (!logs || options.stackObstacles)) return withObstacle(view, road);
  if (tool === 'obstacle' || (tool === 'eraser' && logs))
    return { ...view, obstacles: withEntry(obstacles, road, logs - 1) };
  if (tool === 'eraser' || counters[road] === tool) {
    return { ...view, counters: withEntry(counters, road, ''), obstacles: withEntry(obstacles, road, 0) };
  }
  return { ...(view.phase === 'draw' ? withPhase(view, 'plan') : view), counters: withEntry(counters, road, tool) };
}
