import { css, html, nothing, type TemplateResult } from 'lit';
import { MAX_LEVEL, MIN_LEVEL, nearestLevel } from '../../src/levels.js';
import { autoLevel, type Result } from '../../src/referee/auto-level.js';
import { levelText } from '../session/phrases.js';
import type { Translator } from '../text/language.js';
import { range } from './setup-fields.js';
import { trendChart } from './trend-chart.js';

export const resultsStyles = css`
  .results summary {
    padding: 11px 12px;
    cursor: pointer;
  }
  .results > div {
    padding: 0 12px 12px;
  }
  .results table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  .results :is(th, td) {
    padding: 4px 0;
    font-weight: 400;
    text-align: end;
  }
  .results th:first-child {
    text-align: start;
  }
  .results thead {
    color: var(--_muted);
  }
  .results tbody tr {
    border-top: 1px solid var(--_line);
  }
`;

const WHOLE_LEVELS = range(MIN_LEVEL, MAX_LEVEL);

const outcomeOf = ({ share }: Result): string => (share === 1 ? 'won' : share > 0 ? 'shared' : 'lost');
/** Against several bots, their mean. */
const rivalLevel = ({ levels }: Result): number => nearestLevel(levels.reduce((a, b) => a + b) / levels.length);
const count = (results: Result[], outcome: string): number =>
  results.filter((each) => outcomeOf(each) === outcome).length;

function levelRow(t: Translator, results: Result[], outcomes: string[]): TemplateResult {
  const levels = results.map(rivalLevel);
  const span = new Set([Math.min(...levels), Math.max(...levels)].map((level) => levelText(t, level)));
  return html`<tr>
    <th scope="row">${t('player.level', { n: [...span].join('–') })}</th>
    ${outcomes.map((outcome) => html`<td>${count(results, outcome)}</td>`)}
  </tr>`;
}

/** Wins and losses in one game by level, and the level over time. */
export function resultsPanel(t: Translator, title: string, results: Result[]): unknown {
  if (results.length === 0) return nothing;
  const outcomes = ['won', 'shared', 'lost'].filter((outcome) => outcome !== 'shared' || count(results, outcome) > 0);
  const byLevel = WHOLE_LEVELS.map((whole) => results.filter((result) => Math.floor(rivalLevel(result)) === whole));
  const points = results.map((result) => ({
    value: rivalLevel(result),
    text: `${levelText(t, rivalLevel(result))} ${t(`results.${outcomeOf(result)}`)}`,
    isHollow: result.share === 0,
  }));
  return html`<details class="results boxed">
    <summary>
      <b>${title}</b> · ${t('results.tally', { won: count(results, 'won'), count: results.length })}
    </summary>
    <div class="stack">
      <table>
        <thead>
          <tr><th scope="col">${t('results.against')}</th>${outcomes.map((outcome) => html`<th scope="col">${t(`results.${outcome}`)}</th>`)}</tr>
        </thead>
        <tbody>${byLevel.filter(({ length }) => length > 0).map((group) => levelRow(t, group, outcomes))}</tbody>
      </table>
      ${trendChart(t, points, WHOLE_LEVELS, t('results.trend'))}
      <p>${t('results.next', { n: levelText(t, autoLevel(results)) })}</p>
    </div>
  </details>`;
}
