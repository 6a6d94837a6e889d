// Moves and positions in words, for labels, the move list and screen readers.

import { KINDS, ROADS, TOWN_IDS } from '../../../src/games/elfenland/map.js';
import type {
  ElfenlandCards,
  ElfenlandKind,
  ElfenlandSeat,
  ElfenlandView,
} from '../../../src/games/elfenland/types.js';
import type { Translate } from '../contract.js';
import { isLeg, movesOf } from './moves.js';

/** One entry a card, in kind order. */
export const spread = (cards: ElfenlandCards): ElfenlandKind[] =>
  KINDS.flatMap((kind) => Array<ElfenlandKind>(cards[kind] ?? 0).fill(kind));

export const kindName = (t: Translate, kind: string | null): string => t(`elfenland.kind.${kind}`);
export const townName = (t: Translate, town: string): string => t(`elfenland.town.${town}`);
export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
/** Lists the parts that there are. */
export const listed = (...parts: unknown[]): string => parts.filter(Boolean).join(', ');

export const cardNames = (t: Translate, cards: string[]): string =>
  listed(...[...new Set(cards)].map((kind) => `${kindName(t, kind)} ×${cards.filter((card) => card === kind).length}`));

export const roadName = (t: Translate, road: string): string =>
  road
    .split('-')
    .map((town) => townName(t, town))
    .join('–');

export function describeRoad(
  t: Translate,
  road: string,
  { counters, obstacles }: Pick<ElfenlandView, 'counters' | 'obstacles'>,
): string {
  return listed(
    roadName(t, road),
    t(`elfenland.terrain.${ROADS.find(({ id }) => id === road)?.terrain}`),
    counters[road] && kindName(t, counters[road]),
    obstacles[road] && `${t('elfenland.ui.obstacle')} ×${obstacles[road]}`,
  );
}

export function describeMove(t: Translate, move: string): string {
  const [verb, subject = '', ...rest] = move.split(' ');
  if (isLeg(move)) {
    return capitalised(listed(t('elfenland.do.travel', { way: verb, town: subject }), cardNames(t, rest)));
  }
  const road = roadName(t, rest[0] ?? subject);
  return capitalised(t(`elfenland.do.${subject === 'pile' ? subject : verb}`, { kind: subject, road }));
}

/** A journey as its first leg and the towns after it, or discards as a list of cards. */
export function describeChoice(t: Translate, moves: readonly string[]): string | undefined {
  const [move, ...line] = moves;
  if (!line.length || movesOf({ move, line }).length < moves.length) return undefined;
  const subjects = moves.flatMap((each) => each.split(' ').slice(1, 2));
  if (isLeg(move)) return [describeMove(t, move), ...subjects.slice(1).map((town) => townName(t, town))].join(' → ');
  return subjects.includes('?') ? undefined : t('elfenland.do.discards', { cards: cardNames(t, subjects) });
}

export const cardCount = (seat: ElfenlandSeat): number => spread(seat.hand).length + seat.hiddenCards;

export function describeHoldings(t: Translate, seat: ElfenlandSeat): string {
  return listed(
    t('elfenland.ui.cards', { count: cardCount(seat) }),
    ...seat.openCounters.map((kind) => kindName(t, kind)),
    ...seat.secretCounters.map((kind) => t('elfenland.ui.secret', { kind })),
    seat.obstacle && t('elfenland.ui.obstacle'),
    seat.townCard && `${t('elfenland.ui.goal')} ${townName(t, seat.townCard)}`,
  );
}

export const describeRound = (t: Translate, { round, phase }: ElfenlandView): string =>
  t('elfenland.ui.round', { round, phase });

export function describePosition(t: Translate, view: ElfenlandView): string[] {
  const own = view.seat === null ? undefined : view.seats[view.seat];
  const section = (code: string, kinds: (string | null)[]): string =>
    kinds.length ? `${t(code)}: ${cardNames(t, kinds.map(String))}.` : '';
  const towns = TOWN_IDS.slice(1).filter((town) => own && !own.markers.includes(town));
  return [
    describeRound(t, view),
    ...view.seats.map((pieces, seat) =>
      t('elfenland.ui.at', {
        seat,
        town: pieces.town,
        value: view.scores[seat],
        holdings: describeHoldings(t, pieces),
      }),
    ),
    section('elfenland.ui.hand', spread(own?.hand ?? {})),
    section('elfenland.ui.row', view.phase === 'draw' ? view.row : []),
    towns.length ? t('elfenland.ui.waiting', { towns }) : '',
    ...Object.keys(view.counters).map((road) => `${describeRoad(t, road, view)}.`),
  ].filter(Boolean);
}
