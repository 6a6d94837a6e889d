import { css, html, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { noteAt } from '../../src/referee/meta.js';
import type { Snapshot } from '../../src/referee/source.js';
import { say } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { stepButton, stepByKey } from '../session/steps.js';
import { COMPACT, UPRIGHT } from '../session/styles.js';
import { moveButton } from './move-button.js';
import { Part } from './part.js';

/** The list holds the page of moves that is on show and one to each side, so a long game stays quick. */
const PAGE = 100;

const styles = css`
  :host {
    height: 240px;
  }
  .pages {
    display: flex;
    flex: 1;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
    overflow: hidden;
  }
  ol {
    flex: 1;
  }
  [part='move'] {
    align-items: baseline;
    width: 100%;
    padding: 5px 8px 5px 2px;
    border: 0;
    background: none;
    text-align: start;
    overflow-wrap: anywhere;
  }
  @media (hover: hover) {
    [part='move']:hover {
      background: var(--_panel);
    }
  }
  [part='move'][aria-current] {
    background: color-mix(in srgb, var(--_accent) 12%, var(--_surface));
    box-shadow: inset 3px 0 var(--_accent);
  }
  .number {
    flex: none;
    min-width: 26px;
    font-variant-numeric: tabular-nums;
    text-align: end;
  }
  .badge {
    width: 14px;
    height: 14px;
    translate: 0 2px;
  }
  .empty,
  .note,
  .outcome {
    padding: 8px 10px;
  }
  .outcome {
    border-top: 1px solid var(--_line);
    font-weight: 600;
  }
  .note {
    flex: none;
    max-height: 60%;
    border-bottom: 1px solid var(--_line);
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
  .steps {
    display: grid;
    grid-auto-columns: 1fr;
    grid-template-areas: 'first previous next last';
    gap: 6px;
  }
  .steps .button {
    min-width: 40px;
  }
  .first {
    grid-area: first;
  }
  .previous {
    grid-area: previous;
  }
  .next {
    grid-area: next;
  }
  .last {
    grid-area: last;
  }
  @container ${COMPACT} {
    :host([exportparts]) .pages {
      font-size: 13px;
      line-height: 1.25;
    }
    :host([exportparts]) .note {
      padding-block: 4px;
    }
  }
  @container ${UPRIGHT} {
    :host([exportparts]) .root {
      flex-direction: row;
    }
    :host([exportparts]) .steps {
      grid-template-areas: 'previous next' 'first last';
    }
    :host([exportparts]) .note {
      max-height: 72%;
    }
  }
`;

/**
 * The move list, with the record's notes and buttons that step through the game.
 *
 * @element crossways-moves
 * @csspart move - One move.
 * @csspart note - The record's note on the position.
 * @csspart button - Any button.
 */
export class CrosswaysMoves extends Part {
  static override styles = [Part.styles, styles];

  #marked?: HTMLElement;
  #resizes?: ResizeObserver;

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { activity } = this.session;
    this.useStyles(activity?.moveList && activity.styles);
  }

  protected draw(snapshot: Snapshot, session: Session): unknown {
    const note = noteAt(snapshot.meta, snapshot.index);
    const onKey = (event: KeyboardEvent): unknown =>
      (event.target as Element).matches('.note') || stepByKey(session, event);
    return html`<div class="pages boxed" @keydown=${onKey}>
        <div data-news class="note scrolls" part="note" tabindex="0" ?hidden=${!note}>${note}</div>
        ${session.activity!.moveList?.() ?? this.#list(snapshot, session)}
      </div>
      <div class="steps" dir="ltr" @keydown=${onKey}>
        ${(['first', 'previous', 'next', 'last'] as const).map((name) => stepButton(session, name))}
      </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const list = this.renderRoot.querySelector('ol');
    const item = list?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!list || !item || item === this.#marked || !this.isConnected) return;
    this.#marked = item;
    if (list.matches(':focus-within')) item.focus({ preventScroll: true });
    // Observing anew brings a report in the next frame, where layout is due anyway.
    this.#resizes?.disconnect();
    this.#resizes?.observe(list);
  }

  protected override bind(session: Session): (() => void)[] {
    const resizes = (this.#resizes = new ResizeObserver(([{ target: list }]) => {
      const item = this.#marked;
      // `scrollIntoView` would scroll the page too.
      if (item) list.scrollTop = item.offsetTop - Math.max(0, list.clientHeight - item.offsetHeight) / 2;
    }));
    this.#marked = undefined;
    return [...super.bind(session), () => resizes.disconnect()];
  }

  #list({ moves, index, view, status, meta }: Snapshot, session: Session): TemplateResult {
    const { t, reviewer } = session;
    if (moves.length === 0) return html`<p class="empty muted">${t(`${view.game}.tagline`)}</p>`;
    // A review looks at the position before a move; otherwise a move stands for the position after it.
    const offset = reviewer?.isOpen ? 0 : 1;
    const current = index - offset;
    const tabStop = Math.max(0, Math.min(current, moves.length - 1));
    const from = Math.max(0, Math.floor(index / PAGE) - 1) * PAGE;
    const items = moves.slice(from, from + 3 * PAGE).map((entry) => {
      const verdict = reviewer?.verdicts.get(entry.index)?.verdict;
      const state = {
        isCurrent: entry.index === current,
        isTabStop: entry.index === tabStop,
        verdict,
        hasNote: noteAt(meta, entry.index + 1) !== '',
      };
      const open = (): void => session.goTo(entry.index + offset);
      return guard(
        [entry, t, offset, ...Object.values(state)],
        () => html`<li>${moveButton(session, entry, { ...state, open })}</li>`,
      );
    });
    return html`<ol class="scrolls" aria-label=${t('moves.title')}>
      ${items}${status.ending && html`<li class="outcome sentence">${say(t, status.ending)}</li>`}
    </ol>`;
  }
}
