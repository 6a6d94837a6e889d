import { html, svg, type TemplateResult } from 'lit';
import { figure } from '../figures.js';
import type { Say } from '../say.js';
import type { Spread } from '../statistics.js';
import type { KernelResult } from '../suite/kernels.js';

function bar(rate: Spread, longest: number): TemplateResult {
  const at = (value: number): string => `${(value / longest) * 100}%`;
  return html`<svg aria-hidden="true">
    ${svg`<rect width=${at(rate.median)} height="100%" rx="4" />
    <line x1=${at(rate.low)} x2=${at(rate.high)} y1="50%" y2="50%" />`}
  </svg>`;
}

/** A bar for the core's speed and for JavaScript's, with a whisker between the quartiles. */
export function kernelChart({ game, id, unit, rate, rivals }: KernelResult, say: Say): TemplateResult {
  const shown = rivals.filter(({ kind }) => kind === 'javascript');
  const longest = Math.max(rate.high, ...shown.map((rival) => rival.rate.high));
  return html`<figure part="chart">
    <figcaption><b>${say(`${game}.${id}`)}</b> <span>${say(`rate.${unit}`)}</span></figcaption>
    <ul>
      <li class="core"><span>Crossways</span><b>${figure(rate.median, say.tag)}</b>${bar(rate, longest)}</li>
      ${shown.map(
        (rival) => html`<li>
          <span>${say('chart.javascript')} <small>· ${say('chart.ratio', { ratio: figure(rival.ratio.median, say.tag) })}</small></span>
          <b>${figure(rival.rate.median, say.tag)}</b>${bar(rival.rate, longest)}
        </li>`,
      )}
    </ul>
  </figure>`;
}
