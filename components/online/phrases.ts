import type { Clock, TableSnapshot } from '../../src/online/types.js';
import { isBot } from '../../src/referee/seats.js';
import { playerText } from '../session/phrases.js';
import type { Translate, Translator } from '../text/language.js';

export function clockText(t: Translate, clock: Clock | null): string {
  if (!clock) return t('online.clock.none');
  return 'days' in clock ? t('online.clock.days', clock) : t('online.clock.minutes', { increment: 0, ...clock });
}

/** What the host chose. */
export const termsText = (t: Translate, { clock, hints, takebacks }: TableSnapshot): string =>
  [
    clockText(t, clock),
    t(hints ? 'online.hints.on' : 'online.hints.off'),
    ...(takebacks ? [] : [t('online.takebacks.off')]),
  ].join(' · ');

export const waitingText = (t: Translate, { seats, withdrawn }: Pick<TableSnapshot, 'seats' | 'withdrawn'>): string =>
  withdrawn ? t('online.withdrawn') : t('online.waiting', { count: seats.filter(({ free }) => free).length });

/** A word or two on who plays a seat, or on where they are. */
export function seatText(t: Translator, { seats, seat: own }: TableSnapshot, seat: number): string {
  const { player, out, standIn, present } = seats[seat];
  if (isBot(player)) return playerText(t, player);
  if (out) return t(`online.out.${out}`);
  if (standIn) return t('online.stand-in');
  return t(seat === own ? 'player.you' : present ? 'online.here' : 'online.away');
}

/** Whether the game is over once one more person is out. */
export const isLastPair = ({ seats }: TableSnapshot): boolean =>
  seats.filter(({ player, out }) => player === 'human' && !out).length <= 2;

/** Why a bot plays a person's seat. */
export function standInText(
  t: Translate,
  { seats, seat: own }: Pick<TableSnapshot, 'seat' | 'seats'>,
  seat: number,
): string {
  const { out } = seats[seat];
  if (seat === own) return t(out ? 'online.note.you-out' : 'online.standing-in');
  return t(`online.note.${out ?? 'stand-in'}`, { seat });
}

/** The other people who still play their own seats, but are not connected. */
export function awayText(t: Translate, { seats, seat: own }: TableSnapshot): string | undefined {
  const away = [...seats.keys()].filter((seat) => {
    const { player, present, standIn } = seats[seat];
    return seat !== own && !isBot(player) && !present && !standIn;
  });
  return away.length > 0 ? t('online.note.away', { seats: away }) : undefined;
}

/** What the screen shows only by taking a warning away: that the line is back, or that someone has come. */
export function returns(t: Translate, before: TableSnapshot, now: TableSnapshot): string[] {
  const isWell = ({ connected, failing }: TableSnapshot): boolean => connected && !failing;
  const come = [...now.seats.keys()].filter((seat) => {
    const { player, present } = now.seats[seat];
    return seat !== now.seat && !isBot(player) && present && !before.seats[seat].present;
  });
  return [
    ...(isWell(now) && !isWell(before) ? [t('online.reconnected')] : []),
    ...come.map((seat) => t('online.note.here', { name: now.seats[seat].name || t(`seat.${seat}`) })),
  ];
}
