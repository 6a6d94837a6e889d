import { html, nothing, type TemplateResult } from 'lit';
import type { LogEntry, Verdict } from '../../src/types.js';
import { seatBadge } from '../boards/seats.js';
import { sayAll } from '../session/phrases.js';
import { FAULT_SIGNS } from '../session/fault-signs.js';
import type { Session } from '../session/session.js';

export interface MoveState {
  isCurrent: boolean;
  isTabStop: boolean;
  hasNote: boolean;
  verdict?: Verdict;
  open(): void;
}

/** One row of the move list. A variation's move has no `seat` until its line has been replayed. */
export function moveButton(
  { t, kit, snapshot }: Session,
  { index, seat, move, effects }: Omit<LogEntry, 'seat'> & { seat?: number },
  { isCurrent, isTabStop, hasNote, verdict, open }: MoveState,
): TemplateResult {
  const notable = effects.filter((effect) => kit.isNotable?.(effect) ?? true);
  const sign = verdict && FAULT_SIGNS[verdict];
  return html`<button
    class="row"
    part="move"
    title=${sayAll(t, kit.joinEffects?.(effects) ?? effects) || nothing}
    tabindex=${isTabStop ? 0 : -1}
    aria-current=${isCurrent ? 'step' : nothing}
    @click=${open}
  >
    <span class="number muted">${index + 1}</span>
    ${seat === undefined ? nothing : html`${seatBadge(seat)}<span class="unseen">${t(`seat.${seat}`)}</span>`}
    <span class="grow">${seat === undefined ? move : kit.describeMove(t, move, snapshot!.view)} <span class="muted">${sayAll(t, notable)}</span></span>
    ${hasNote ? html`<span aria-hidden="true">✎</span>` : nothing}
    ${sign ? html`<b class=${verdict} role="img" aria-label=${t(`verdict.${verdict}`)}>${sign}</b>` : nothing}
  </button>`;
}
