// Screen readers speak what is added to a live region, but not a region that appears with its text already in it.
// So a template only marks its news with `data-news`, and that is copied into a region which is always there.

import { html, type TemplateResult } from 'lit';

const PARAGRAPHS_KEPT = 6;

export const liveRegion: TemplateResult = html`<div class="unseen" role="log" aria-live="polite"></div>`;

/** Speaks for one element, and for the parts that it draws. */
export class Herald {
  readonly #heard = new Map<HTMLElement, { text: string; line?: Element }>();

  /** The lines of one frame share a paragraph, since Orca may speak only the last of several. */
  #paragraph?: HTMLElement;

  constructor(private readonly host: Element) {}

  /** It gives the line, to be removed once it no longer holds. */
  say(text: string): Element {
    const root = this.host.shadowRoot!;
    // All that lies behind a dialog is inert, and so silent.
    const region = root.querySelector('dialog[open] [role=log]') ?? root.querySelector('[role=log]:not(dialog *)');
    if (this.#paragraph?.parentNode !== region) {
      this.#paragraph = region?.appendChild(document.createElement('p'));
      region?.children[region.children.length - PARAGRAPHS_KEPT - 1]?.remove();
      requestAnimationFrame(() => (this.#paragraph = undefined));
    }
    const line = Object.assign(document.createElement('span'), {
      textContent: `${text}${/[.!?…。]$/.test(text) ? '' : '.'}\n`,
    });
    this.#paragraph?.append(line);
    return line;
  }

  /** Speaks the news that has appeared or changed under `root`. */
  follow(root: ParentNode, isSilent: boolean): void {
    for (const [news, { text, line }] of this.#heard) {
      if (news.isConnected && 'news' in news.dataset && news.textContent === text) continue;
      line?.remove();
      this.#heard.delete(news);
    }
    for (const news of root.querySelectorAll<HTMLElement>('[data-news]')) {
      if (this.#heard.has(news)) continue;
      const text = news.textContent;
      this.#heard.set(news, { text, line: isSilent || !text.trim() ? undefined : this.say(news.innerText) });
    }
  }
}
