import { css, html, nothing, type TemplateResult } from 'lit';
import { noteAt } from '../../src/referee/meta.js';
import { shownVerdict } from '../../src/search/verdict.js';
import type { Hint } from '../../src/types.js';
import { button, ICONS } from '../controls.js';
import { movesText, percent, say } from '../session/phrases.js';
import { notePlayedMove } from '../session/presses.js';
import { lineButton, reasonList } from '../session/reasons.js';
import type { Session } from '../session/session.js';
import { COMPACT, UPRIGHT } from '../session/styles.js';

/** In letters. */
const LONGEST_NAME = 72;

export const hintCardStyles = css`
  .cards {
    display: grid;
    flex: 1;
    grid: auto-flow max-content / 100%;
    gap: 6px;
  }
  .cards > li {
    padding: 4px 4px 6px 8px;
    font-size: 13px;
    line-height: 1.3;
    scroll-snap-align: start;
  }
  .cards > li > .reasons {
    margin-block: 2px 4px;
  }
  .cards > .chosen {
    border-color: var(--_hint);
    box-shadow: inset 0 0 0 1px var(--_hint);
  }
  .cards .row {
    gap: 2px;
  }
  .cards .square {
    min-width: 32px;
    min-height: 32px;
  }
  .choice {
    min-height: 32px;
    padding: 0 4px 0 0;
    border: 0;
    background: none;
    text-align: start;
  }
  .cards .choice {
    gap: 6px;
  }
  .rank {
    flex: none;
    width: 20px;
    border-radius: 10px;
    background: var(--_hint);
    color: var(--_surface);
    font-size: 12px;
    line-height: 20px;
    text-align: center;
  }
  .cards .chance {
    gap: 6px;
    margin-inline-end: 4px;
    line-height: 1.2;
    font-variant-numeric: tabular-nums;
  }
  .bar {
    height: 4px;
    border-radius: 2px;
    background: var(--_line);
    fill: var(--_hint);
  }
  .cards > .plain {
    display: grid;
    gap: 6px;
    align-content: center;
    padding: 8px 12px;
    font-size: 14px;
  }
  .longer {
    text-align: center;
  }
  .longer progress {
    width: 100%;
    height: 8px;
    accent-color: var(--_hint);
  }
  .cards > .note {
    display: none;
    padding: 6px 10px;
    border-inline-start: 3px solid var(--_accent);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  @container ${COMPACT} {
    /* The hints hide the move list, where a note belongs. */
    :host([exportparts]) .note {
      display: block;
    }
    :host([exportparts]) [part='hint']:not(.plain) {
      padding-block: 2px;
    }
    :host([exportparts]) .choice {
      padding-block: 1px;
      font-size: 12px;
      line-height: 1.15;
    }
  }
  @container ${UPRIGHT} {
    :host([exportparts]) .cards {
      flex: none;
      grid: 100% / auto-flow minmax(min(92%, 320px), 1fr);
      height: var(--_drawer-height);
      scroll-snap-type: x mandatory;
    }
    /* A long journey would push its reasons out of the card, and the board shows it whole. */
    :host([exportparts]) .lengthy {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 3;
    }
  }
`;

function card(
  session: Session,
  hint: Hint,
  moves: readonly string[],
  place?: number,
  verdict?: unknown,
): TemplateResult {
  const { t, hints } = session;
  const name = movesText(session, moves);
  const isChosen = String(moves) === String(session.selection);
  // A finger selects, and only a mouse can point without choosing.
  const point = (event: PointerEvent): unknown => event.pointerType === 'touch' || hints.point(place);
  const leave = (): void => hints.point();
  const select = (event: Event): void => {
    if ((event.target as Element).closest('.square')) return;
    session.playback.stop();
    session.select(moves);
  };
  const play = (): void => {
    notePlayedMove();
    session.playback.stop();
    session.choose(moves);
  };
  const line = movesText(session, [hint.move, ...hint.line].slice(moves.length));
  return html`<li
    class="boxed scrolls ${isChosen || (place !== undefined && hints.pointed === place) ? 'chosen' : ''}"
    part="hint"
    @pointerenter=${point}
    @pointerleave=${leave}
    @click=${select}
  >
    <div class="row">
      <button class="choice row grow" aria-pressed=${isChosen}>
        <b class="rank">${place === undefined ? '?' : place + 1}</b>
        <b class="grow ${name.length > LONGEST_NAME ? 'lengthy' : ''}">${name}</b>
      </button>
      ${lineButton(session, hint, 'square quiet')}
      ${session.boardSource.snapshot.allows.move ? button(t('hints.play', { move: name }), play, { icon: ICONS.play, kind: 'square' }) : nothing}
    </div>
    <p class="chance row" title=${t('hints.chance')}>
      <svg class="bar grow" aria-hidden="true"><rect width="${hint.value * 100}%" height="4" /></svg>
      <b>${percent(t, hint.value)}</b>
    </p>
    ${verdict} ${reasonList(session, hint.reasons)}
    ${line && html`<p class="muted">${t('hints.line', { moves: line })}</p>`}
  </li>`;
}

const plainCard = (content: unknown): TemplateResult =>
  html`<li class="boxed scrolls plain" part="hint"><div class="stack" data-news>${content}</div></li>`;

/** After the hints, the way to a longer search, and then its progress. */
function longerCard(session: Session): unknown {
  const { t, hints } = session;
  const { work, progress, searches, canThinkLonger } = hints;
  const isRunning = progress !== undefined;
  if ((searches > 0 && !isRunning) || (work === 1 && !canThinkLonger)) return nothing;
  const think = (): void => session.run(hints.thinkLonger(session.moversView));
  return html`<li class="boxed plain longer">
    ${work > 1 && !isRunning ? html`<p class="muted" data-news>${t('hints.longer.done', { times: work })}</p>` : nothing}
    ${isRunning ? html`<progress aria-label=${t('hints.thinking')} value=${progress}></progress>` : nothing}
    ${canThinkLonger ? button(t(isRunning ? 'hints.thinking' : 'hints.longer'), think, { disabled: isRunning }) : nothing}
  </li>`;
}

function answerCard(session: Session): TemplateResult | undefined {
  const { t, hints } = session;
  if (!hints.answer) return undefined;
  const { played, moves, best, verdict, isHinted } = hints.answer;
  const shown = shownVerdict(hints.answer);
  const isShort = verdict !== 'best' && verdict !== 'forced';
  const gap = isShort ? t('hints.best-has', { chance: percent(t, best.value) }) : isHinted ? '' : t('hints.as-good');
  return card(
    session,
    played,
    moves,
    undefined,
    html`<p data-news><b class=${shown}>${t(`verdict.${shown}`)}</b> ${gap}</p>`,
  );
}

function ideaCard(session: Session): TemplateResult | undefined {
  const { t, hints } = session;
  const [best] = hints.found;
  if (!best || hints.searches) return undefined;
  const reveal = (): void => session.run(hints.ask('moves', session.moversView));
  return plainCard(html`<p class="sentence">${say(t, best.idea)}</p><p>${button(t('review.answer'), reveal)}</p>`);
}

function threatCard(session: Session): TemplateResult | undefined {
  const { t, hints } = session;
  if (hints.threat === undefined) return undefined;
  if (hints.threat === null) return plainCard(t('hints.no-threat'));
  const { view, moves, statement, supposed } = hints.threat;
  const from = { view, log: session.snapshot!.log };
  return plainCard(html`<div class="row">
      <b class="grow">${reasonList(session, [statement])}</b>${lineButton(session, { move: moves[0], line: moves.slice(1) }, 'square', from)}
    </div>
    <p class="muted">${movesText(session, moves)}</p>
    ${supposed.map((secret) => html`<p class="muted sentence">${say(t, secret)}</p>`)}`);
}

/** The answer to the question on show. */
export function hintCards(session: Session): unknown {
  const { hints, t } = session;
  if (!hints.question) return nothing;
  const cards = {
    moves: () =>
      hints.found.length
        ? [hints.found.map((hint, place) => card(session, hint, session.movesOf(hint), place)), longerCard(session)]
        : undefined,
    selection: () => answerCard(session),
    idea: () => ideaCard(session),
    threat: () => threatCard(session),
  }[hints.question]();
  const { meta, index } = session.snapshot!;
  const note = noteAt(meta, index);
  const noteCard = note && html`<li class="boxed scrolls note" part="note" tabindex="0">${note}</li>`;
  return html`<ol class="cards scrolls">${noteCard || nothing}${cards ?? html`<li class="boxed plain muted">${t('hints.thinking')}</li>`}</ol>`;
}
