// What a table writes on the page around the widget: its address, and the tab's title.

import { linkTo, type Pass, type Venue } from '../../src/online/links.js';

/** Puts a link in the address, with no new entry in the history, so that a reload comes back to the table. */
export function showInAddress({ defaultView }: Document, pass: Pass, venue: Venue): void {
  try {
    defaultView?.history.replaceState(defaultView.history.state, '', linkTo(pass, venue));
  } catch {
    // A sandboxed frame may not.
  }
}

/** Words before the page's own title, which the page may go on changing. */
export class TitleMark {
  #mark = '';

  show(document: Document, words?: string): void {
    const mark = words ? `● ${words} ·` : '';
    const { title } = document;
    if (mark === this.#mark && title.startsWith(mark)) return;
    document.title = `${mark} ${title.startsWith(this.#mark) ? title.slice(this.#mark.length) : title}`.trim();
    this.#mark = mark;
  }
}
