// What every dialog is drawn in. It loads with the first.

import { css, html, type TemplateResult } from 'lit';
import { button, ICONS } from '../controls.js';
import { liveRegion } from '../session/herald.js';
import type { Dialog } from './dialog.js';
import type { FrameElement } from './frame-element.js';

export const dialogStyles = css`
  dialog {
    width: 480px;
    max-width: calc(100vw - 20px);
    max-height: calc(100dvh - 20px);
    padding: 0;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 1.6);
    background: var(--_surface);
    color: inherit;
    box-shadow: 0 20px 60px #0006;
    overscroll-behavior: contain;
    animation: rise 0.18s ease-out;
  }
  dialog::backdrop {
    background: #0007;
  }
  .sheet {
    gap: 12px;
    padding: 12px 16px 16px;
    overflow-wrap: anywhere;
  }
  .sheet h2 {
    font-size: 19px;
  }
  /* What to press next stays in view while a long dialog scrolls. */
  .sheet > .actions {
    position: sticky;
    bottom: 0;
    margin: -8px 0 -16px;
    padding: 8px 0 16px;
    background: var(--_surface);
  }
  .actions > .button {
    flex: 1;
    min-height: 42px;
  }
  .sheet :is(select, textarea, input[type='text']) {
    min-height: 38px;
    padding: 6px 8px;
    border: 1px solid var(--_muted);
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_surface);
    color: inherit;
    font: inherit;
  }
  /* Records and HTML. */
  .sheet textarea[dir='ltr'] {
    font-family: ui-monospace, monospace;
    resize: none;
  }
  @media (pointer: coarse) {
    /* A phone zooms the page in on any field that is smaller. */
    .sheet :is(select, textarea, input[type='text']) {
      font-size: 16px;
    }
  }
`;

function isOnBackdrop({ currentTarget, target, clientX, clientY }: MouseEvent): boolean {
  const { left, right, top, bottom } = (currentTarget as Element).getBoundingClientRect();
  return target === currentTarget && (clientX < left || clientX > right || clientY < top || clientY > bottom);
}

let pressedBackdrop = false;

export function dialogBox(host: FrameElement, dialog: Dialog): TemplateResult {
  const { t } = host.session;
  const close = (): void => host.closeDialog();
  // On the click, since closing as the finger comes down would leave that click to what lies beneath.
  const onPress = (event: MouseEvent): unknown => (pressedBackdrop = isOnBackdrop(event));
  const onClick = (event: MouseEvent): unknown => pressedBackdrop && isOnBackdrop(event) && close();
  return html`<dialog part="dialog" aria-labelledby="title" @cancel=${close} @pointerdown=${onPress} @click=${onClick}>
    <div class="sheet stack">
      <div class="row">
        <h2 id="title" class="grow">${t(dialog.title)}</h2>
        ${button(t('ui.close'), close, { icon: ICONS.close, kind: 'square quiet' })}
      </div>
      ${dialog.render()}
    </div>
    ${liveRegion}
  </dialog>`;
}
