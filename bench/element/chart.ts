import { html, svg, type TemplateResult } from 'lit';
import type { KernelResult } from '../suite/kernels.js';
import { figure } from '../suite/tables.js';
import type { Spread } from '../statistics.js';

function bar(rate: Spread, longest: number): TemplateResult {
  const at = (value: number): string => `${(value / longest) * 100}%`;
  return html`<svg aria-hidden="true">
    ${svg`<rect width=${at(rate.median)} height="100%" rx="4" />
    <line x1=${at(rate.low)} x2=${at(rate.high)} y1="50%" y2="50%" />`}
  </svg>`;
}

/** A bar for each side's speed, with a whisker between its quartiles. */
export function kernelChart({ title, unit, rate, rivals }: KernelResult): TemplateResult {
  const longest = Math.max(rate.high, ...rivals.map((rival) => rival.rate.high));
  return html`<figure part="chart">
    <figcaption><b>${title}</b> <span>${unit} a second</span></figcaption>
    <ul>
      <li class="core"><span>the core</span><b>${figure(rate.median)}</b>${bar(rate, longest)}</li>
      ${rivals.map(
        (rival) => html`<li>
          <span>${rival.name} <small>· the core is ${figure(rival.ratio.median)}× as fast</small></span>
          <b>${figure(rival.rate.median)}</b>${bar(rival.rate, longest)}
        </li>`,
      )}
    </ul>
  </figure>`;
}
