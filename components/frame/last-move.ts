import { css, html, nothing, type LitElement, type ReactiveController } from 'lit';
import { bySeat, latestTurn } from '../../src/referee/recap.js';
import type { LogEntry } from '../../src/types.js';
import type { Wording } from '../boards/contract.js';
import { seatBadge } from '../boards/seats.js';
import { ICONS } from '../controls.js';
import { icon } from '../icon.js';
import type { Session } from '../session/session.js';
import { COMPACT, SIDEWAYS } from '../session/styles.js';

/** From the longest to the shortest. In the last, a seat has only its emblem. */
const WORDINGS: Wording[] = ['full', 'brief', 'terse', 'terse'];

// Its height depends on the seats alone, so that nothing moves as the words change.
export const lastMoveStyles = css`
  .recap {
    --_lines: 3;
    display: grid;
    grid-area: recap;
    align-items: center;
    min-width: 0;
    height: calc(var(--_lines) * 1lh + 12px);
    margin: 0 8px 6px;
    border-radius: var(--_radius);
    background: color-mix(in srgb, var(--_text) 6%, transparent);
    font-size: 13px;
    line-height: 17px;
  }
  .recap.crowded {
    --_lines: 5;
  }
  .recap > p {
    max-height: 100%;
    padding: 0 8px;
    overflow: hidden;
    text-align: center;
  }
  .last-move {
    display: flex;
    gap: 6px;
    align-items: center;
    min-width: 0;
    height: 100%;
    padding: 0 8px;
    border: 0;
    border-radius: inherit;
    background: none;
    text-align: start;
    -webkit-user-select: none;
    user-select: none;
  }
  .last-move .icon {
    color: var(--_accent);
  }
  .last-move[aria-pressed='true'] {
    background: color-mix(in srgb, var(--_accent) 14%, transparent);
  }
  @media (hover: hover) {
    .last-move:hover {
      box-shadow: inset 0 0 0 1px var(--_muted);
    }
  }
  .deeds {
    display: -webkit-box;
    position: relative;
    flex: 1;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: var(--_lines);
  }
  .deed {
    display: block;
  }
  .doer {
    font-weight: 650;
    white-space: nowrap;
  }
  .terse bdi::after {
    content: ':';
  }
  .deed .badge {
    width: 1em;
    height: 1em;
    margin-inline-end: 3px;
    vertical-align: -0.14em;
  }
  @container ${COMPACT} {
    .recap,
    .recap.crowded {
      --_lines: 2;
      height: 32px;
      margin: 0 4px 4px;
      font-size: 12px;
      line-height: 14px;
    }
    .last-move {
      gap: 2px;
      padding: 0 6px;
    }
    .deed {
      display: inline;
      margin-inline-end: 4px;
    }
  }
  @container ${SIDEWAYS} {
    .recap,
    .recap.crowded {
      --_lines: 3;
      height: 48px;
    }
  }
  @media print {
    .last-move .icon {
      display: none;
    }
  }
`;

/** What one seat did in these moves, without its name. */
function deedText({ t, kit, snapshot }: Session, moves: readonly LogEntry[], wording: Wording): string {
  const { view } = snapshot!;
  return kit.describeTurn?.(t, moves, view, wording) || kit.describeMove(t, moves.at(-1)!.move, view);
}

/** A seat's name and what it did. */
export const turnText = (session: Session, moves: readonly LogEntry[], wording: Wording): string =>
  `${session.t(`seat.${moves[0].seat}`)} ${deedText(session, moves, wording)}`;

/** Fills the line's place until the others have moved. */
function idleText(session: Session): string {
  const { view, log } = session.snapshot!;
  return log.length > 0 ? turnText(session, latestTurn(log), 'brief') : session.t(`${view.game}.tagline`);
}

/** The line that says what the others have just done, in as many words as fit, and replays it at a press. */
export class LastMoveLine implements ReactiveController {
  #wording = 0;
  /** The full words, and those that were last measured. */
  #told = '';
  #measured = '';
  #observer?: ResizeObserver;
  #width = 0;

  constructor(private readonly host: LitElement) {
    host.addController(this);
  }

  hostConnected(): void {
    const page = this.host.ownerDocument.defaultView ?? globalThis;
    this.#observer = new page.ResizeObserver(([{ contentRect }]) => {
      if (contentRect.width === this.#width || !this.#told) return;
      this.#width = contentRect.width;
      this.#told = '';
      this.host.requestUpdate();
    });
    this.#observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.#observer?.disconnect();
  }

  hostUpdated(): void {
    const words = this.host.renderRoot.querySelector('.deeds');
    const shown = this.#wording + this.#told;
    if (!words || shown === this.#measured || this.#wording === WORDINGS.length - 1) return;
    this.#measured = shown;
    // Tall letters may stand a little out of a line that fits.
    if (words.scrollHeight < words.clientHeight + 6) return;
    this.#wording++;
    this.host.requestUpdate();
  }

  render(session: Session): unknown {
    const { snapshot, activity, reviewer } = session;
    if (!snapshot?.seats.length || activity!.standsAlone || reviewer?.isOpen) return nothing;
    const turns = bySeat(session.recent);
    const told = turns.map((turn) => turnText(session, turn, 'full')).join();
    if (told !== this.#told) [this.#told, this.#wording, this.#measured] = [told, 0, ''];
    return html`<div class="recap ${snapshot.view.players > 2 ? 'crowded' : ''}">
      ${turns.length > 0 ? this.#button(session, turns) : html`<p class="muted">${idleText(session)}</p>`}
    </div>`;
  }

  #button(session: Session, turns: LogEntry[][]): unknown {
    const { t, playback } = session;
    const wording = WORDINGS[this.#wording];
    const hasNames = this.#wording < WORDINGS.length - 1;
    const deeds = turns.map((turn) => {
      const [{ seat }] = turn;
      const name = html`<bdi class=${hasNames ? nothing : 'unseen'}>${t(`seat.${seat}`)}</bdi>`;
      return html`<span class="deed ${wording}"><span class="doer">${seatBadge(seat)}${name}&nbsp;</span>${deedText(session, turn, wording)}</span> `;
    });
    const { isReplay } = playback;
    return html`<button class="last-move" part="last-move" title=${t('recap.replay')} aria-pressed=${isReplay}
      @click=${() => (playback.isReplay ? playback.stop() : session.replay())}>
      <span class="deeds">${deeds}</span>${icon(isReplay ? ICONS.close : ICONS.replay)}
    </button>`;
  }
}
