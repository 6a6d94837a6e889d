import { nothing } from 'lit';
import { isOwn, type Entry } from '../keeping/entry.js';
import { lossText } from '../session/phrases.js';
import type { Translator } from '../text/language.js';
import { trendChart } from './trend-chart.js';

/** The player's mean loss over the reviewed games, in the order in which they were played. */
export function lossChart(t: Translator, entries: readonly Entry[]): unknown {
  const dateOf = ({ record }: Entry): string => String(record.meta?.date ?? '');
  const losses = entries
    .filter((entry) => entry.loss !== undefined && isOwn(entry))
    .sort((a, b) => dateOf(a).localeCompare(dateOf(b)) || (a.begun ?? a.at) - (b.begun ?? b.at))
    .map(({ loss }) => loss!);
  if (losses.length === 0) return nothing;
  const top = Math.max(2, Math.ceil(Math.max(...losses) * 50) * 2);
  const points = losses.map((loss) => ({ value: loss * 100, text: lossText(t, loss) }));
  return trendChart(t, points, [0, top / 2, top], t('games.trend'));
}
