import { squared } from '../../../kernels/segments';
import { CAR, detailOf, fromXOf, fromYOf, kindOf, xOf, yOf } from '../move';

const APART: i32 = 12;

/** Two moves are one idea if they end closer than `APART`, or than half of it from another pillar or in another way. */
export function alike(one: i64, other: i64): bool {
  if (kindOf(one) == CAR) return one == other;
  const samePillar = fromXOf(one) == fromXOf(other) && fromYOf(one) == fromYOf(other);
  const apart = samePillar && kindOf(one) == kindOf(other) && detailOf(one) == detailOf(other) ? APART : APART >> 1;
  return squared(xOf(one) - xOf(other), yOf(one) - yOf(other)) < apart * apart;
}
