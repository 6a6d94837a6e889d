import { css, html, nothing } from 'lit';
import { button, ICONS } from '../controls.js';
import { causeText } from './phrases.js';
import type { Session } from './session.js';

export const noticeStyles = css`
  .notice {
    position: absolute;
    inset: 6px 6px auto;
    z-index: 2;
    max-width: 560px;
    margin: 0 auto;
    padding: 6px 6px 6px 12px;
    justify-content: end;
    border-color: var(--_tone, var(--_danger));
    border-inline-start-width: 5px;
    box-shadow: 0 6px 20px #0004;
    overflow-wrap: anywhere;
  }
  .notice p {
    flex: 1 1 110px;
    padding: 4px 0;
    white-space: pre-line;
  }
  .notice.news {
    --_tone: var(--_accent);
  }
`;

export function noticeBox(session: Session): unknown {
  const { notice, t, snapshot } = session;
  if (!notice) return nothing;
  const { action, cause, isNews } = notice;
  // An error with a way out stays, since the game cannot go on without it.
  const canClose =
    snapshot && !(action && !action.isOptional && cause instanceof Error && cause.rule !== 'error.chunk');
  const act = (): void => {
    session.tell();
    session.attempt(action!.run);
  };
  return html`<div class="notice boxed row wraps ${isNews ? 'news' : ''}" part="notice">
    <p role=${isNews ? nothing : 'alert'} ?data-news=${!!isNews}>${causeText(t, cause)}</p>
    ${action && button(t(action.label), act)}
    ${canClose ? button(t('ui.close'), () => session.tell(), { icon: ICONS.close, kind: 'square quiet' }) : nothing}
  </div>`;
}
