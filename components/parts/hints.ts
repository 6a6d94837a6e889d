import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Snapshot } from '../../src/referee/source.js';
import { button, ICONS } from '../controls.js';
import type { Question } from '../session/hints.js';
import { movesText, percent } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { COMPACT } from '../session/styles.js';
import { UNSEEN } from '../theme.js';
import { hintCards, hintCardStyles } from './hint-cards.js';
import { Part } from './part.js';

/**
 * The hint buttons and the hints: each with its chance of winning, its reasons and the line that follows.
 *
 * @element crossways-hints
 * @csspart hint - One hint.
 * @csspart note - The record's note, where a small screen has the hints in place of the move list.
 * @csspart button - Any button.
 */
export class CrosswaysHints extends Part {
  static override styles = [
    Part.styles,
    hintCardStyles,
    css`
      .tools {
        flex: none;
        flex-wrap: wrap;
        gap: 4px;
      }
      .tools .button {
        flex: 0 1 auto;
        gap: 3px;
        padding: 0 6px;
        font-size: 13px;
      }
      .tools .button:first-child {
        flex: none;
      }
      .tools span {
        overflow: hidden;
        text-overflow: ellipsis;
        white-space: nowrap;
      }
      @container ${COMPACT} {
        /* The buttons stay under the thumb as the hints open above them. */
        :host([exportparts]) .root {
          flex-direction: column-reverse;
          gap: 4px;
        }
        :host([exportparts]) .tools {
          flex-wrap: nowrap;
          margin-inline-end: var(--_bar-end);
        }
      }
      @container (350px <= width < 520px) {
        :host([exportparts]) .tools:has(.weigh) .button:not(.weigh) span {
          ${UNSEEN}
        }
      }
      @container (width < 350px) or (height < 500px) {
        :host([exportparts]) :is(.minor, .weigh, .tools:has(.square) .button) span {
          ${UNSEEN}
        }
      }
    `,
  ];

  #shownWork = 1;

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { work } = this.session.hints;
    // The button that asked for longer thought lies after the last hint.
    if (work > this.#shownWork) this.renderRoot.querySelector('.cards')?.scrollTo(0, 0);
    this.#shownWork = work;
  }

  protected draw(snapshot: Snapshot, session: Session): unknown {
    if (!session.settings.hints || session.activity!.hidesHints) return nothing;
    const { hints, t } = session;
    const [best] = hints.listed;
    const said = best && { move: movesText(session, session.movesOf(best)), chance: percent(t, best.value) };
    return html`<div class="row tools">${this.#buttons(snapshot, session)}</div>
      ${hintCards(session)}
      <p class="unseen" data-news>${said && !hints.searches ? t('hints.said', said) : nothing}</p>`;
  }

  #buttons({ live }: Snapshot, session: Session): unknown[] {
    const { hints, t, selection, activity } = session;
    const canAsk = session.canHint && (session.boardSource.snapshot.allows.move || !live);
    const isHinted = hints.listed.some((hint) => String(session.movesOf(hint)) === String(selection));
    const isAnswered = hints.question === 'selection' && String(hints.answer?.moves) === String(selection);
    const weighs = canAsk && selection.length > 0 && !isHinted && !isAnswered;
    const asker = (
      question: Question,
      label: string,
      icon: string,
      ask: Parameters<Session['consult']>[0],
    ): TemplateResult => {
      const pressed = hints.question === question;
      const kind = [pressed && hints.searches > 0 && 'busy', question !== 'moves' && (live ? 'minor' : 'square')];
      const toggle = (): void => {
        if (question === 'moves' && activity!.hintsRun !== undefined) activity!.hintsRun = !pressed;
        if (pressed) hints.clear();
        else session.run(session.consult(ask));
      };
      return button(t(label), toggle, {
        icon,
        kind: kind.filter(Boolean).join(' '),
        disabled: !canAsk && !pressed,
        pressed,
      });
    };
    const weigh = (): void => session.run(session.consult((view) => hints.askAbout(selection, view)));
    return [
      asker('moves', 'hints.title', ICONS.hint, (view) => hints.ask('moves', view)),
      live ? asker('idea', 'hints.idea', ICONS.idea, (view) => hints.ask('idea', view)) : nothing,
      live || canAsk ? asker('threat', 'hints.threat', ICONS.threat, (view) => hints.askThreat(view)) : nothing,
      weighs ? button(t('hints.ask'), weigh, { icon: ICONS.ask, kind: live ? 'weigh' : 'square' }) : nothing,
    ];
  }
}
