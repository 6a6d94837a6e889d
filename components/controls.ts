import { html, nothing, type TemplateResult } from 'lit';
import { icon } from './icon.js';

export const ICONS = {
  hint: 'M9 18h6m-5 3h4M9 15c0-2-3-3-3-6a6 6 0 0 1 12 0c0 3-3 4-3 6Z',
  ask: 'M8 8a4 4 0 1 1 6 3.5c-1.5 1-2 1.5-2 3.5m0 5v0',
  undo: 'M9 4 4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3',
  replay: 'M4 4v5h5M4.5 9A8 8 0 1 1 4 13m6.5-3.5v5l4-2.5Z',
  sound: 'M4 9h3l5-4v14l-5-4H4Zm12 0c1.5 2 1.5 4 0 6m3-9c3 4 3 8 0 12',
  rules: 'M12 7C10 5 7 4 3 5v13c4-1 7 0 9 2 2-2 5-3 9-2V5c-4-1-7 0-9 2v13',
  add: 'M12 5v14M5 12h14',
  share: 'M12 15V3M8 7l4-4 4 4M5 12v8h14v-8',
  close: 'm6 6 12 12M6 18 18 6',
  play: 'M8 5v14l11-7Z',
  first: 'M6 6v12M18 6l-7 6 7 6',
  previous: 'm15 6-7 6 7 6',
  next: 'm9 6 7 6-7 6',
  last: 'M18 6v12M6 6l7 6-7 6',
  review: 'M4 4v16h16M8 15l4-5 3 3 5-7',
  idea: 'M12 3l2 7 7 2-7 2-2 7-2-7-7-2 7-2Z',
  threat: 'M12 4 2.5 20h19ZM12 10v4m0 3v0',
  watch: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0Zm10-3a3 3 0 1 0 .01 0Z',
  list: 'M9 6h11M9 12h11M9 18h11M4 6v0m0 6v0m0 6v0',
  menu: 'M4 6h16M4 12h16M4 18h16',
  friend: 'M9 5a3.2 3.2 0 1 0 .01 0ZM2.5 20c0-7 13-7 13 0M15.5 5.2a3.2 3.2 0 0 1 0 6M18 15c2.2.8 3.5 2.5 3.5 5',
  today: 'M4 6h16v14H4Zm0 5h16M8 3v5m8-5v5m-4 7.5v0',
  games: 'M3 7V5h7l2 3h9v11H3Z',
  study: 'M7 4v16M7 14c0-5 10-1 10-7V4',
  learn: 'm2 9 10-5 10 5-10 5Zm4 2.5V17c4 3 8 3 12 0v-5.5',
  edit: 'm4 20 1-5L16 4l4 4L9 19ZM14 6l4 4',
  enlarge: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
  shrink: 'M9 4v5H4m16 0h-5V4m0 16v-5h5M4 15h5v5',
  download: 'M12 3v12m-4-4 4 4 4-4M5 20h14',
  remove: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
};

export interface ButtonOptions {
  icon?: string;
  /** More classes. `square` shows the icon alone. */
  kind?: string;
  disabled?: boolean;
  pressed?: boolean;
  expanded?: boolean;
  /** Makes it a switch. */
  checked?: boolean;
}

/** A button that keeps the focus when it is disabled. */
export function button(label: string, run: () => unknown, options: ButtonOptions = {}): TemplateResult {
  const { kind = '', disabled, pressed, checked } = options;
  const isSquare = kind.includes('square');
  return html`<button
    class="button ${kind}"
    part="button"
    title=${options.icon ? label : nothing}
    aria-disabled=${disabled ? 'true' : nothing}
    role=${checked === undefined ? nothing : 'switch'}
    aria-checked=${checked ?? nothing}
    aria-pressed=${pressed ?? nothing}
    aria-expanded=${options.expanded ?? nothing}
    @click=${() => disabled || run()}
  >
    ${options.icon && icon(options.icon)}<span class=${isSquare ? 'unseen' : nothing}>${label}</span>
  </button>`;
}
