import { html, nothing } from 'lit';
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
  const highest = Math.max(...losses) * 100;
  const step = highest > 10 ? 10 : 2;
  const top = Math.max(1, Math.ceil(highest / step)) * step;
  const points = losses.map((loss) => ({ value: loss * 100, text: lossText(t, loss) }));
  return html`<details class="results boxed">
    <summary>${t('games.loss.latest', { loss: points.at(-1)!.text })}</summary>
    <div>${trendChart(t, points, [0, top / 2, top], t('games.trend'))}</div>
  </details>`;
}
