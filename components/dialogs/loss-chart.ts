import { html, nothing } from 'lit';
import { inOrderPlayed, isOwn, type Entry } from '../keeping/entry.js';
import { lossText } from '../session/phrases.js';
import type { Translator } from '../text/language.js';
import { ticksUpTo, trendChart } from './trend-chart.js';

/** The player's mean loss over the reviewed games, in the order in which they were played. */
export function lossChart(t: Translator, entries: readonly Entry[]): unknown {
  const losses = inOrderPlayed(entries.filter(isOwn)).flatMap(({ loss }) => loss ?? []);
  if (losses.length === 0) return nothing;
  const points = losses.map((loss) => ({ value: loss * 100, text: lossText(t, loss) }));
  return html`<details class="results boxed">
    <summary>${t('games.loss.latest', { loss: points.at(-1)!.text })}</summary>
    <div>${trendChart(t, points, ticksUpTo(points), t('games.trend'))}</div>
  </details>`;
}
