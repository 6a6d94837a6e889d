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
