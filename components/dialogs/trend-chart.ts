import { css, html, svg, type TemplateResult } from 'lit';
import type { Translator } from '../text/language.js';

const [WIDTH, HEIGHT, LEFT, MARGIN] = [440, 130, 38, 10];

export const trendChartStyles = css`
  .trend {
    margin: 0;
  }
  .trend svg {
    display: block;
    width: 100%;
    direction: ltr;
  }
  .trend text {
    fill: var(--_muted);
    font-size: 15px;
    text-anchor: end;
  }
`;

export interface TrendPoint {
  value: number;
  /** What is read out for it. */
  text: string;
  isHollow?: boolean;
}

/** Round ticks from 0 that hold the points. */
export function ticksUpTo(points: TrendPoint[]): number[] {
  const highest = Math.max(...points.map(({ value }) => value));
  const step = highest > 10 ? 10 : 2;
  const top = Math.max(1, Math.ceil(highest / step)) * step;
  return [0, top / 2, top];
}

/** One point a game. `ticks` rise from the bottom of the chart to its top. */
export function trendChart(t: Translator, points: TrendPoint[], ticks: number[], caption: string): TemplateResult {
  const [bottom, top] = [ticks[0], ticks.at(-1)!];
  const y = (value: number): number => HEIGHT - MARGIN - ((value - bottom) / (top - bottom)) * (HEIGHT - 2 * MARGIN);
  const dots = points.map(({ value }, place) => [LEFT + ((place + 0.5) / points.length) * (WIDTH - LEFT), y(value)]);
  return html`<figure class="trend">
    <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label=${points.map(({ text }) => text).join(t('ui.separator'))}>
      ${ticks.map(
        (tick) =>
          svg`<text x=${LEFT - 6} y=${y(tick) + 4}>${tick}</text><path d="M${LEFT} ${y(tick)}H${WIDTH}" stroke="var(--_line)" />`,
      )}
      <g stroke="var(--_accent)" stroke-width="2" stroke-linejoin="round">
        <path d="M${dots.join(' ')}" fill="none" />
        ${dots.map(
          ([cx, cy], place) =>
            svg`<circle cx=${cx} cy=${cy} r="4" fill=${points[place].isHollow ? 'var(--_surface)' : 'var(--_accent)'} />`,
        )}
      </g>
    </svg>
    <figcaption class="muted">${caption}</figcaption>
  </figure>`;
}
