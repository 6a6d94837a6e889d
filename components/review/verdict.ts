import { css, html, nothing, type TemplateResult } from 'lit';
import type { Exercise } from '../../src/referee/exercise.js';
import { shownVerdict } from '../../src/search/verdict.js';
import type { Hint, ReviewedMove } from '../../src/types.js';
import { seatBadge } from '../boards/seats.js';
import { button } from '../controls.js';
import { lossText, movesText, percent, say } from '../session/phrases.js';
import { chiefFault, lineButton, reasonList } from '../session/reasons.js';
import { FAULT_SIGNS } from '../session/fault-signs.js';
import type { Session } from '../session/session.js';
import { hasBetter, isFault, type Analysis } from './analysis.js';

const OUTCOMES = { wrong: 'review.wrong', right: 'review.go-on', solved: 'review.right' };

export const verdictStyles = css`
  .verdict {
    flex: 1 1 200px;
    padding: 6px 6px 6px 10px;
    font-size: 13px;
  }
  .verdict section + section {
    margin-top: 5px;
    padding-top: 5px;
    border-top: 1px solid var(--_line);
  }
  /* However much is said of the move that was played, the better one is named in sight. */
  .verdict .better {
    position: sticky;
    bottom: -6px;
    margin-top: 5px;
    padding-block: 2px;
    border-top: 1px solid var(--_line);
    background: var(--_surface);
  }
  .verdict .button {
    min-width: 32px;
    min-height: 32px;
  }
  .verdict section > .square {
    float: inline-end;
  }
  .verdict .badge {
    width: 14px;
    vertical-align: -4px;
  }
  table {
    width: 100%;
    border-spacing: 0 3px;
    font-size: 12px;
    text-align: center;
  }
  th {
    font-weight: 550;
  }
  tbody th {
    width: 36%;
    max-width: 0;
    text-align: start;
  }
`;

/** The move that was played. Of a fault's reasons only what goes wrong, so that the better move is in view. */
function playedText(session: Session, judged: ReviewedMove): TemplateResult {
  const { t } = session;
  const { seat, value, loss, played, turn, habit } = judged;
  const verdict = shownVerdict(judged);
  const chance = isFault(judged) ? `${percent(t, value + loss)} → ${percent(t, value)}` : percent(t, value);
  return html`<section>
    ${lineButton(session, played, 'square quiet')}
    <p><b class=${verdict}>${t(`verdict.${verdict}`)} ${FAULT_SIGNS[verdict]}</b> <span title=${t('hints.chance')}>${chance}</span></p>
    <p>${seatBadge(seat)} ${t('status.moved', { seat, move: movesText(session, turn!) })}</p>
    ${reasonList(session, isFault(judged) ? chiefFault(played.reasons) : played.reasons)}
    ${habit && isFault(judged) ? html`<p class="muted">${say(t, habit)}</p>` : nothing}
  </section>`;
}

function betterText(session: Session, { best, bestTurn, line, value, loss, reasons }: ReviewedMove): TemplateResult {
  const { t } = session;
  const hint = { move: best, line };
  const better = { move: movesText(session, bestTurn!), chance: percent(t, value + loss) };
  return html`<p class="better row">
      <b class="grow">${t('review.better', better)}</b>${lineButton(session, hint, 'square quiet')}
    </p>
    ${reasonList(session, reasons)}`;
}

function attemptText(session: Session, { moves, judgement }: NonNullable<Exercise['attempt']>): TemplateResult {
  const outcome = judgement?.outcome;
  const code = outcome ? OUTCOMES[outcome] : 'review.judging';
  const refuted: Pick<Hint, 'move' | 'line'> = {
    move: moves[0],
    line: [...moves.slice(1), ...(judgement?.refutation ?? [])],
  };
  return html`<section>
    ${outcome === 'wrong' ? lineButton(session, refuted, 'square quiet') : nothing}
    <p><b class=${outcome === 'solved' ? 'best' : ''}>${session.t(code, { move: movesText(session, moves) })}</b></p>
    ${outcome === 'wrong' ? reasonList(session, chiefFault(judgement!.reasons)) : nothing}
  </section>`;
}

export const moveButton = (session: Session, { index }: ReviewedMove): TemplateResult =>
  button(session.t('review.move', { n: index + 1 }), () => session.goTo(index));

/** For a later move of a turn, which has no verdict of its own: that on the whole, and the way back to it. */
export function partText(session: Session, whole: ReviewedMove): TemplateResult {
  const { t } = session;
  const verdict = shownVerdict(whole);
  return html`<section>
    <p><b class=${verdict}>${t(`verdict.${verdict}`)} ${FAULT_SIGNS[verdict]}</b></p>
    <p>${seatBadge(whole.seat)} ${t('status.moved', { seat: whole.seat, move: movesText(session, whole.turn!) })}</p>
    <p class="row">
      <span class="grow muted">${t('review.part-of')}</span>
      ${moveButton(session, whole)}
    </p>
  </section>`;
}

/** What is said of one turn. While there is a `reveal`, the better move is kept back. */
export function verdictText(
  session: Session,
  judged: ReviewedMove,
  exercise?: Exercise,
  reveal?: () => void,
): unknown[] {
  const { t } = session;
  const task = html`<section class="row">
    <b class="grow">${t('review.open', { seat: judged.seat })}</b>${reveal && button(t('review.answer'), reveal)}
  </section>`;
  return [
    exercise?.attempt && attemptText(session, exercise.attempt),
    reveal && task,
    playedText(session, judged),
    !reveal && hasBetter(judged) ? betterText(session, judged) : nothing,
  ];
}

/** How many faults of each kind each seat made, and its mean loss. */
export function summaryTable({ t, snapshot }: Session, analysis: Analysis): TemplateResult {
  const kinds = Object.entries(FAULT_SIGNS);
  const rows = snapshot!.allows.review.map((seat) => {
    const own = analysis.movesOf([seat]);
    const loss = analysis.meanLoss(seat);
    if (loss === undefined) return nothing;
    return html`<tr>
      <th scope="row" class="clipped">${seatBadge(seat)} <bdi>${t(`seat.${seat}`)}</bdi></th>
      ${kinds.map(([verdict]) => html`<td>${own.filter((move) => move.verdict === verdict).length}</td>`)}
      <td><b>${lossText(t, loss)}</b></td>
    </tr>`;
  });
  return html`<table>
      <thead>
        <tr>
          <td></td>
          ${kinds.map(
            ([verdict, sign]) =>
              html`<th class=${verdict} title=${t(`verdict.${verdict}`)}><span aria-hidden="true">${sign}</span><span class="unseen">${t(`verdict.${verdict}`)}</span></th>`,
          )}
          <th>${t('review.mean-loss')}</th>
        </tr>
      </thead>
      <tbody>${rows}</tbody>
    </table>
    <p class="muted">
      ${kinds.map(([verdict, sign]) => html`<b class=${verdict}>${sign}</b> ${t(`verdict.${verdict}`)} `)}
    </p>
    <p class="muted">${t('review.mean-loss.about')}</p>`;
}
