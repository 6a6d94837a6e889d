// The cards that cover the board.

import { css, html, nothing, svg, type TemplateResult } from 'lit';
import { forfeitOf } from '../../src/records/forfeit.js';
import type { Snapshot } from '../../src/referee/source.js';
import { SEAT_EMBLEMS, seatBadge, seatDisc } from '../boards/seats.js';
import { button, ICONS } from '../controls.js';
import { say, statusText } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { openReview } from './open-review.js';

const SPARKS = 18;
const LEAVES = 6;

export const cardStyles = css`
  .overlay {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: 100% / 100%;
    place-items: center;
    overflow: hidden;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_panel) 55%, transparent);
    container-type: size;
  }
  .card {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: 10px;
    width: min(350px, 94%);
    max-height: 96%;
    padding: 18px;
    border-top: 5px solid var(--_seat);
    box-shadow: 0 16px 48px #0005;
    text-align: center;
    overflow-wrap: anywhere;
    animation: rise 0.25s ease-out;
  }
  .card h2 {
    font-size: 22px;
    line-height: 1.2;
  }
  .ending {
    animation: appear 0.4s 0.6s backwards;
  }
  .crests {
    display: flex;
    flex: none;
    justify-content: center;
    height: 76px;
  }
  .crest {
    flex: 0 1 84px;
    min-width: 0;
    overflow: visible;
  }
  .sparks {
    opacity: 0;
    animation: burst 1.6s 0.7s cubic-bezier(0.1, 0.7, 0.3, 1);
  }
  .card li {
    gap: 8px;
    padding: 5px 2px;
    border-top: 1px solid var(--_line);
    text-align: start;
  }
  .card li > b {
    font-size: 17px;
    font-weight: 400;
  }
  .card .won :is(bdi, b) {
    font-weight: 700;
  }
  .card .row .button {
    flex: auto;
  }
  .card > .square {
    position: absolute;
    inset: 6px 6px auto auto;
  }
  @container (height < 440px) {
    .card {
      gap: 6px;
      padding: 12px 16px;
    }
    .ending .crests {
      display: none;
    }
    .ending h2 {
      padding: 0 32px;
    }
  }
  @keyframes burst {
    from {
      opacity: 1;
      scale: 0.2;
    }
    60% {
      opacity: 1;
    }
    to {
      scale: 1.7;
    }
  }
`;

/** The winner's emblem in a laurel wreath, under a burst of every seat's. */
function crest(seat: number, celebrates: boolean): TemplateResult {
  const leaves = Array.from({ length: LEAVES }, (_, leaf) => {
    const place = `rotate(${18 + leaf * 23}) translate(0 12)`;
    return svg`<path transform=${place} d="M1 0Q-1-3-5-2-3 .5 1 0-3 0-4 3.2 0 3 1 0" />`;
  });
  const sparks = Array.from({ length: SPARKS }, (_, spark) => {
    const place = `rotate(${spark * 137.5}) translate(${15 + spark}) scale(.22)`;
    const owner = spark % SEAT_EMBLEMS.length;
    return svg`<path transform=${place} d=${SEAT_EMBLEMS[owner]} fill="var(--_seat-${owner})" />`;
  });
  return html`<svg class="crest" viewBox="-16 -13 32 29" aria-hidden="true">
    <g class="sparks">${celebrates ? sparks : nothing}</g>
    <g fill="#d4a22e">${leaves}<g transform="scale(-1 1)">${leaves}</g></g>
    ${seatDisc(seat)}
  </svg>`;
}

export function resultCard(snapshot: Snapshot, session: Session, dismiss: () => void): TemplateResult {
  const { t, playAgain, activity } = session;
  const { scores, winners, ending } = snapshot.status;
  const { you, allows } = snapshot;
  const won = (seat: number): number => Number(winners.includes(seat));
  const forfeited = (activity!.source.record && forfeitOf(activity!.source.record)?.seats) ?? [];
  const isOut = (seat: number): number => Number(forfeited.includes(seat));
  const ranking = [...scores.keys()].sort((a, b) => won(b) - won(a) || isOut(a) - isOut(b) || scores[b] - scores[a]);
  const again = allows.replace && playAgain ? button(t('status.again'), playAgain, { kind: 'primary' }) : nothing;
  function onKey(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    dismiss();
  }
  return html`<div class="overlay ending" @keydown=${onKey}>
    <div class="card boxed seat-${ranking[0]}" part="result">
      <div class="crests">${winners.map((seat) => crest(seat, you === null || you === seat))}</div>
      <h2>${statusText(t, snapshot)}</h2>
      ${ending && html`<p class="sentence">${say(t, ending)}</p>`}
      <ol class="scrolls" tabindex=${scores.length > 3 ? 0 : nothing}>
        ${ranking.map(
          (seat) => html`<li class="row ${won(seat) ? 'won' : ''}">
            ${seatBadge(seat)}
            <div class="grow">
              <p class="clipped"><bdi>${t(`seat.${seat}`)}</bdi></p>
              ${ending?.scores[seat] && html`<p class="muted sentence">${say(t, ending.scores[seat])}</p>`}
            </div>
            <b>${scores[seat]}</b>
          </li>`,
        )}
      </ol>
      <div class="row wraps">
        ${session.canReview ? button(t('review.title'), () => openReview(session), { icon: ICONS.review }) : nothing}
        ${activity!.resultButtons?.() ?? again}
      </div>
      ${button(t('ui.close'), dismiss, { icon: ICONS.close, kind: 'square quiet' })}
    </div>
  </div>`;
}

export function handOverCard({ status }: Snapshot, session: Session): TemplateResult {
  const { t, activity } = session;
  const seat = status.turn!;
  return html`<div class="overlay" part="hand-over">
    <div class="card boxed seat-${seat}">
      <div class="crests"><svg class="crest" viewBox="-10 -10 20 20" aria-hidden="true">${seatDisc(seat)}</svg></div>
      <div role="alert"><h2>${t('status.pass', { seat })}</h2></div>
      ${button(t('status.reveal'), () => session.run(activity!.source.takeScreen?.()), { kind: 'primary' })}
    </div>
  </div>`;
}
