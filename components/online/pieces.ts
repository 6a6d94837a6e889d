// What the lobby and the dialogs both draw.

import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import type { TableSnapshot } from '../../src/online/types.js';
import { isBot } from '../../src/referee/seats.js';
import { seatBadge } from '../boards/seats.js';
import { button, ICONS } from '../controls.js';
import { copy } from '../dialogs/files.js';
import { DEVICE, Store } from '../keeping/storage.js';
import type { Session } from '../session/session.js';
import { seatText } from './phrases.js';

const NAME_KEY = 'crossways-name';
const NAME_LENGTH = 40;
const COPIED_MS = 2500;

let copied: string | undefined;

/** A link to copy, or on a phone to hand to another app. `name` is the code of what it is. */
export function linkRow(session: Session, name: string, link: string, kind = ''): TemplateResult {
  const { t } = session;
  const select = (field: HTMLInputElement): void => field.setSelectionRange(0, link.length, 'backward');
  function show(which?: string): void {
    copied = which;
    session.notify();
  }
  const input = createRef<HTMLInputElement>();
  async function copyLink(): Promise<void> {
    if (await copy(link)) {
      show(link);
      setTimeout(() => copied === link && show(), COPIED_MS);
    } else {
      input.value?.focus();
      session.tell({ cause: 'share.by-hand', isNews: true });
    }
  }
  // Closing the sheet is no fault. A frame without `web-share` has the method, but may not use it.
  const share = (): unknown =>
    navigator.share({ url: link }).catch(({ name }: DOMException) => (name === 'AbortError' ? undefined : copyLink()));
  return html`<div class="link row">
    <input class="grow" type="text" readonly dir="ltr" aria-label=${t(name)} .value=${link} ${ref(input)}
      @focus=${({ target }: Event) => select(target as HTMLInputElement)} />
    <button class="button ${kind}" part="button" ?data-news=${copied === link} @click=${copyLink}>
      ${t(copied === link ? 'online.copied' : 'online.copy')}
    </button>
    ${navigator.canShare?.({ url: link }) ? button(t('ui.share'), share, { icon: ICONS.share, kind: 'square' }) : nothing}
  </div>`;
}

/** The name that the player last gave, which they can change. */
export class NameField {
  value: string;
  readonly #store: Store;

  constructor(private readonly session: Session) {
    this.#store = session.library.key ? DEVICE : new Store();
    this.value = this.#store.get(NAME_KEY) ?? '';
  }

  save(): void {
    this.#store.set(NAME_KEY, this.value);
  }

  render(submit: () => void): TemplateResult {
    const { t } = this.session;
    return html`<label class="name row">
      <span class="grow">${t('online.name')}</span>
      <input type="text" autocomplete="nickname" enterkeyhint="go" maxlength=${NAME_LENGTH} .value=${this.value}
        @input=${({ target }: Event) => (this.value = (target as HTMLInputElement).value)}
        @keydown=${({ key }: KeyboardEvent) => key === 'Enter' && submit()} />
    </label>`;
  }
}

/** Who sits where. `choiceFor` gives what can be done about a seat. */
export function seatList({ t }: Session, table: TableSnapshot, choiceFor: (seat: number) => unknown): TemplateResult {
  return html`<ul class="sitters">
    ${table.seats.map(({ free, present, player }, seat) => {
      const dot = isBot(player) ? nothing : html`<span class="dot ${present ? 'on' : ''}"></span>`;
      return html`<li class="row ${free ? 'free' : ''}">
        ${seatBadge(seat)}<bdi class="grow clipped">${t(free ? 'online.free' : `seat.${seat}`)}</bdi>
        ${choiceFor(seat)}${free ? nothing : html`<span class="muted">${seatText(t, table, seat)}</span>${dot}`}
      </li>`;
    })}
  </ul>`;
}
