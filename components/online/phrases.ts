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

export const waitingText = (t: Translate, { seats }: Pick<TableSnapshot, 'seats'>): string =>
  t('online.waiting', { count: seats.filter(({ free }) => free).length });

/** A word or two on who plays a seat, or on where they are. */
export function seatText(t: Translator, { seats, seat: own }: TableSnapshot, seat: number): string {
  const { player, out, standIn, present } = seats[seat];
  if (isBot(player)) return playerText(t, player);
  if (out) return t(`online.out.${out}`);
  if (standIn) return t('online.stand-in');
  return t(seat === own ? 'player.you' : present ? 'online.here' : 'online.away');
}
