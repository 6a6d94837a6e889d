import { css, html, nothing, type TemplateResult } from 'lit';
import type { HabitTally, Takeaway } from '../../src/search/takeaway.js';
import type { ReviewedMove } from '../../src/types.js';
import { seatBadge } from '../boards/seats.js';
import { FAULT_SIGNS } from '../session/fault-signs.js';
import { percent, say } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { adviceOn, type Remedies } from './habits.js';
import { moveButton } from './verdict.js';

/** The turns of a habit that are offered, the costliest of them. */
const MOST_TURNS = 4;

export const takeawayStyles = css`
  .takeaway h3 {
    margin: 0;
    font-size: inherit;
  }
  .takeaway .row {
    gap: 4px;
  }
  .takeaway .button {
    padding: 0 8px;
    font-size: inherit;
  }
  .takeaway small {
    display: block;
    color: var(--_muted);
    font-size: 12px;
    font-weight: 400;
  }
  .takeaway [title] {
    white-space: nowrap;
  }
  .takeaway .remedies {
    margin-top: 4px;
  }
`;

function turningPointText(session: Session, turn: ReviewedMove, who: unknown): TemplateResult {
  const { t, snapshot } = session;
  const { seat, value, loss, verdict } = turn;
  // A game that was won all the same, or is not over, did not turn there.
  const hasTurned =
    verdict !== 'inaccuracy' && snapshot!.status.turn === null && !snapshot!.status.winners.includes(seat);
  return html`<section class="takeaway" data-news>
    <div class="row">
      <h3 class="grow">
        <small>${who}${t(hasTurned ? 'review.turning-point' : 'review.costliest')}</small>
        <span class=${verdict}>${t(`verdict.${verdict}`)} ${FAULT_SIGNS[verdict]}</span>
        <span title=${t('hints.chance')}>${percent(t, value + loss)} → ${percent(t, value)}</span>
      </h3>
      ${moveButton(session, turn)}
    </div>
  </section>`;
}

/** `told` is a turn that has been offered already. */
function habitText(session: Session, tally: HabitTally, remedies: Remedies, told?: ReviewedMove): TemplateResult {
  const { t } = session;
  const { habit, turns, isDownfall } = tally;
  const costliest = turns.toSorted((a, b) => b.loss - a.loss).slice(0, MOST_TURNS);
  const shown = turns.length === 1 && turns[0] === told ? [] : turns.filter((turn) => costliest.includes(turn));
  return html`<section class="takeaway">
    <h3><small>${t(isDownfall ? 'review.downfall' : 'review.habit', { count: turns.length })}</small>${say(t, habit)}</h3>
    ${adviceOn(session, habit.code, remedies)}
    <p class="row wraps remedies">${shown.map((turn) => moveButton(session, turn))}</p>
  </section>`;
}

/** What one seat can learn from the game. With `isNamed`, it says whose it is. */
export function takeawayText(
  session: Session,
  { seat, turningPoint, habits: [worst] }: Takeaway,
  remedies: Remedies,
  isNamed: boolean,
): unknown[] {
  const { t } = session;
  // Beside a table of every seat's mistakes, "a clean game" has to say whose it was.
  const who = isNamed || !turningPoint ? html`${seatBadge(seat)} <bdi>${t(`seat.${seat}`)}</bdi> · ` : nothing;
  return [
    turningPoint
      ? turningPointText(session, turningPoint, who)
      : html`<section class="takeaway" data-news><p>${who}<b class="best">${t('review.clean')}</b> ${t('review.clean.about')}</p></section>`,
    worst ? habitText(session, worst, remedies, turningPoint) : nothing,
  ];
}
