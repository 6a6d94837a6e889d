import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { ReviewedMove } from '../../src/types.js';
import { percent } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { isFault, type Analysis } from './analysis.js';

/** One pattern a seat, so that the lines differ by more than colour. */
const DASHES = ['none', '6 3', '1 4', '9 3 1 3', '3 5', '12 4'];

export const graphStyles = css`
  .graph {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / auto minmax(0, 1fr);
    gap: 4px;
    height: 110px;
    padding: 7px 8px 7px 4px;
  }
  .graph:focus-within {
    outline: 2px solid var(--_accent);
  }
  .scale {
    display: grid;
    align-content: space-between;
    margin: -5px 0;
    color: var(--_muted);
    font-size: 11px;
    line-height: 1;
    text-align: end;
  }
  .graph > svg,
  .graph > input {
    grid-area: 1 / 2;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: visible;
  }
  .graph input {
    opacity: 0;
    cursor: pointer;
    touch-action: pan-y;
  }
  .graph path {
    fill: none;
    stroke: var(--_seat, currentColor);
    stroke-linecap: round;
    stroke-linejoin: round;
    vector-effect: non-scaling-stroke;
  }
  .graph .area {
    fill: var(--_seat);
    opacity: 0.14;
    stroke: none;
  }
`;

/** Each seat's chance of winning after each of its moves, over a slider that steps through the game. */
export function reviewGraph(session: Session, analysis: Analysis): TemplateResult {
  const { t } = session;
  const { moves, index, status, you, allows } = session.snapshot!;
  const point = ({ index: place, value }: ReviewedMove): string => `${place} ${(1 - value).toFixed(3)}`;
  const lines = allows.review.map((seat) => {
    const own = analysis.movesOf([seat]);
    if (own.length === 0) return nothing;
    const result = status.winners.includes(seat) ? 1 - 1 / status.winners.length : 1;
    const end = analysis.isComplete && status.turn === null ? ` ${moves.length} ${result}` : '';
    const line = `M${own.map(point).join(' ')}${end}`;
    return svg`<g class="seat-${seat}">
      ${seat === (you ?? allows.review[0]) ? svg`<path class="area" d="${line}V1H${own[0].index}Z" />` : nothing}
      <path d=${line} stroke-width="2" stroke-dasharray=${DASHES[seat]} />
    </g>`;
  });
  const faults = analysis.movesOf(allows.review).filter(isFault);
  const seek = (event: Event): void => session.goTo((event.target as HTMLInputElement).valueAsNumber);
  return html`<div class="graph boxed" part="graph" dir="ltr">
    <div class="scale" aria-hidden="true">${[1, 0.5, 0].map((chance) => html`<span>${percent(t, chance)}</span>`)}</div>
    <svg viewBox="0 0 ${moves.length} 1" preserveAspectRatio="none" aria-hidden="true">
      <path d=${[0, 0.5, 1].map((y) => `M0 ${y}H${moves.length}`).join('')} opacity=".15" />
      ${lines}
      <path d="M${index} 0V1" opacity=".6" />
      ${faults.map((move) => svg`<path class=${move.verdict} d="M${point(move)}h0" stroke-width="7" />`)}
    </svg>
    <input type="range" aria-label=${t('review.graph')} max=${moves.length} .value=${live(String(index))} @input=${seek} />
  </div>`;
}
