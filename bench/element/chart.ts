import { html, svg, type TemplateResult } from 'lit';
import { figure } from '../figures.js';
import type { Spread } from '../statistics.js';
import type { KernelResult } from '../suite/kernels.js';
import type { Say } from './wording.js';

function bar(rate: Spread, longest: number): TemplateResult {
  const at = (value: number): string => `${(value / longest) * 100}%`;
  return html`<svg aria-hidden="true">
    ${svg`<rect width=${at(rate.median)} height="100%" rx="4" />
    <line x1=${at(rate.low)} x2=${at(rate.high)} y1="50%" y2="50%" />`}
  </svg>`;
}

/** A bar for the core's speed and for JavaScript's, with a whisker between the quartiles. */
export function kernelChart({ title, unit, rate, rivals }: KernelResult, say: Say): TemplateResult {
  const shown = rivals.filter(({ kind }) => kind === 'javascript');
  const longest = Math.max(rate.high, ...shown.map((rival) => rival.rate.high));
  return html`<figure part="chart">
    <figcaption><b>${say(title)}</b> <span>${say(`${unit} a second; longer is faster`)}</span></figcaption>
    <ul>
      <li class="core"><span>Crossways</span><b>${say(figure(rate.median))}</b>${bar(rate, longest)}</li>
      ${shown.map(
        (rival) => html`<li>
          <span>${say('Good JavaScript')} <small>· ${say(`Crossways is ${figure(rival.ratio.median)}× as fast`)}</small></span>
          <b>${say(figure(rival.rate.median))}</b>${bar(rival.rate, longest)}
        </li>`,
      )}
    </ul>
  </figure>`;
}
