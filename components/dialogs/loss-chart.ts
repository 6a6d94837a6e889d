import { css, html, nothing, svg } from 'lit';
import type { Entry } from '../keeping/entry.js';
import { lossText } from '../session/phrases.js';
import type { Translator } from '../text/language.js';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [440, 96, 30, 8];

export const lossChartStyles = css`
  .trend {
    margin: 0;
    padding: 8px;
  }
  .trend svg {
    display: block;
    width: 100%;
    direction: ltr;
  }
  .trend text {
    fill: var(--_muted);
    font-size: 14px;
    text-anchor: end;
  }
`;

/** The player's mean loss over the reviewed games, in the order in which they were played. */
export function lossChart(t: Translator, entries: readonly Entry[]): unknown {
  const dateOf = ({ record }: Entry): string => String(record.meta?.date ?? '');
  const losses = entries
    .filter(({ loss }) => loss !== undefined)
    .sort((a, b) => dateOf(a).localeCompare(dateOf(b)) || (a.begun ?? a.at) - (b.begun ?? b.at))
    .map(({ loss }) => loss!);
  if (losses.length === 0) return nothing;
  const top = Math.max(2, Math.ceil(Math.max(...losses) * 50) * 2);
  const y = (points: number): number => HEIGHT - MARGIN - (points / top) * (HEIGHT - 2 * MARGIN);
  const dots = losses.map((loss, place) => [LEFT + ((place + 0.5) / losses.length) * (WIDTH - LEFT), y(loss * 100)]);
  return html`<figure class="trend boxed">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${losses.map((loss) => lossText(t, loss)).join(t('ui.separator'))}>
      ${[0, top / 2, top].map(
        (points) =>
          svg`<text x=${LEFT - 6} y=${y(points) + 4}>${points}</text><path d="M${LEFT} ${y(points)}H${WIDTH}" stroke="var(--_line)" />`,
      )}
      <path d="M${dots.join(' ')}" fill="none" stroke="var(--_accent)" stroke-width="2" stroke-linejoin="round" />
      ${dots.map(([cx, cy]) => svg`<circle cx=${cx} cy=${cy} r="4" fill="var(--_accent)" />`)}
    </svg>
    <figcaption class="muted">${t('games.trend')}</figcaption>
  </figure>`;
}
