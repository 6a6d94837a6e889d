import { css, html } from 'lit';
import { button } from '../controls.js';
import type { Dialog } from '../frame/dialog.js';
import type { FrameElement } from '../frame/frame-element.js';

const styles = css`
  .page {
    min-height: min(420px, 55dvh);
    font-size: 15px;
    line-height: 1.5;
  }
  .page p {
    white-space: pre-line;
  }
  .page h3 {
    margin: 12px 0 4px;
  }
  .picture > svg {
    display: block;
    width: 100%;
    max-height: min(290px, 42dvh);
    border-radius: var(--_radius);
    direction: ltr;
  }
  .count {
    text-align: center;
  }
`;

/** The board's illustrated rules, a page at a time. */
export async function rulesDialog(host: FrameElement): Promise<Dialog> {
  const { session } = host;
  const { options } = session.snapshot!.view;
  const rules = await session.kit.loadRules();
  let at = 0;
  return {
    title: 'ui.rules',
    styles,
    render() {
      const { t } = session;
      const pages = rules(t, options);
      const { title, text, picture } = pages[at] ?? pages[0];
      const turn = (by: number): void => {
        at += by;
        if (at >= pages.length) host.closeDialog();
        session.notify();
      };
      return html`<div class="page" aria-live="polite">
          <div class="picture" aria-hidden="true">${picture}</div>
          <h3>${title}</h3>
          <p>${text}</p>
        </div>
        <div class="actions row">
          ${button(t('ui.back'), () => turn(-1), { disabled: at === 0 })}
          <span class="grow muted count">${at + 1} / ${pages.length}</span>
          ${button(t(at < pages.length - 1 ? 'ui.next' : 'ui.done'), () => turn(1), { kind: 'primary' })}
        </div>`;
    },
  };
}
