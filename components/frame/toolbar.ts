import { css, html, nothing, type TemplateResult } from 'lit';
import { button, ICONS } from '../controls.js';
import type { Tool } from '../session/activity.js';
import type { Session } from '../session/session.js';
import { SIDEWAYS } from '../session/styles.js';
import { UNSEEN } from '../theme.js';

export const toolbarStyles = css`
  .toolbar {
    flex: none;
    gap: 2px;
  }
  .toolbar > .tool {
    padding: 0 8px;
  }
  .menu-backdrop {
    position: absolute;
    inset: 0;
    z-index: 3;
  }
  .toolbar .menu {
    position: absolute;
    inset-block-start: 46px;
    inset-inline-end: 6px;
    z-index: 3;
    gap: 0;
    width: max-content;
    min-width: 200px;
    max-width: calc(100% - 12px);
    max-height: calc(100% - 52px);
    padding: 4px;
    box-shadow: 0 10px 32px #0005;
    animation: rise 0.12s ease-out;
  }
  .menu .button {
    gap: 10px;
    justify-content: start;
    text-align: start;
  }
  .menu [role='switch']::after {
    content: '';
    width: 32px;
    height: 18px;
    margin-inline-start: auto;
    border-radius: 9px;
    background: radial-gradient(circle, var(--_surface) 6px, transparent 7px) left / 18px no-repeat var(--_muted);
    forced-color-adjust: none;
  }
  .menu [aria-checked='true']::after {
    background-color: var(--_accent);
    background-position: right;
  }
  .menu :is(.main, .spare) {
    display: none;
  }
  @container (width < 1000px) or (height < 500px) {
    .toolbar > .tool {
      padding: 0;
    }
    .toolbar > .tool span {
      ${UNSEEN}
    }
  }
  @container (width < 560px) or (height < 500px) {
    .toolbar > .main {
      display: none;
    }
    .menu .main {
      display: flex;
    }
  }
  @container ${SIDEWAYS} {
    .toolbar .menu {
      grid-template-columns: auto auto;
      column-gap: 8px;
    }
  }
  @container (width < 330px) or (height < 500px) {
    .toolbar > .spare {
      display: none;
    }
    .menu .spare {
      display: flex;
    }
  }
`;

/** The buttons beside the banner. `main` tools fold into the menu where there is no room, and `more` are always there. */
export class Toolbar {
  #isOpen = false;

  render(session: Session, root: ParentNode, main: Tool[], more: Tool[]): TemplateResult {
    const { t } = session;
    const setOpen = (isOpen: boolean): void => {
      this.#isOpen = isOpen;
      session.notify();
    };
    const close = (): void => {
      // A dialog gives the focus back to what had it, and the menu will be gone by then.
      if (this.#isOpen) root.querySelector<HTMLElement>('.opener')!.focus({ preventScroll: true });
      setOpen(false);
    };
    const draw = ({ label, icon, run, disabled, checked }: Tool, kind: string): TemplateResult => {
      const use = (): void => {
        close();
        session.attempt(run);
      };
      return button(t(label), use, { icon, kind: `tool quiet ${kind}`, disabled, checked });
    };
    // Where the banner is at its narrowest, only the first pinned tool stays beside it.
    const firstPinned = main.find(({ pinned }) => pinned);
    const kindOf = (tool: Tool): string => (tool === firstPinned ? '' : tool.pinned ? 'spare' : 'main');
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== 'Escape' || !this.#isOpen) return;
      event.preventDefault();
      close();
    };
    const onLeave = ({ currentTarget, relatedTarget }: FocusEvent): unknown =>
      this.#isOpen && relatedTarget && !(currentTarget as Element).contains(relatedTarget as Node) && setOpen(false);
    return html`<div class="toolbar row" part="toolbar" @keydown=${onKey} @focusout=${onLeave}>
      ${main.map((tool) => draw(tool, kindOf(tool)))}
      ${button(t('ui.menu'), () => setOpen(!this.#isOpen), { icon: ICONS.menu, kind: 'opener square quiet', expanded: this.#isOpen })}
      ${
        this.#isOpen
          ? html`<div class="menu-backdrop" @click=${close}></div>
            <div class="menu boxed stack scrolls">
              ${main.map((tool) => (kindOf(tool) ? draw(tool, kindOf(tool)) : nothing))}${more.map((tool) => draw(tool, ''))}
            </div>`
          : nothing
      }
    </div>`;
  }
}
