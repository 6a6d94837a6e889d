import { html, nothing, type TemplateResult } from 'lit';
import { asFailure } from '../../src/text/english.js';
import type { View } from '../../src/types.js';
import type { EditDetail, EditorElement } from '../boards/editor-element.js';
import { button, ICONS } from '../controls.js';
import { causeText } from '../session/phrases.js';
import type { Session } from '../session/session.js';

/** The position being tapped in. With `persist` it outlasts a reload, as on a phone that has been put down. */
export class Draft {
  constructor(private readonly persist: string) {}

  read(game: string): View | undefined {
    return this.#use((key) => [JSON.parse(localStorage.getItem(key)!)].find((view) => view?.game === game));
  }

  write(view?: View): void {
    this.#use((key) => (view ? localStorage.setItem(key, JSON.stringify(view)) : localStorage.removeItem(key)));
  }

  #use<Result>(work: (key: string) => Result): Result | undefined {
    try {
      return this.persist ? work(`${this.persist}:draft`) : undefined;
    } catch {
      // The keeper tells the player when storage is full or blocked.
      return undefined;
    }
  }
}

/** A game's editor, with the buttons that undo, accept and cancel. */
export class Editing {
  /** Each state so far. The last is on show. */
  readonly #history: EditDetail[];
  readonly #editor: EditorElement;

  /** `finish` gets the position, or nothing if the player cancels. */
  constructor(
    private readonly session: Session,
    tag: string,
    view: View,
    private readonly draft: Draft,
    private readonly finish: (view?: View) => Promise<void>,
  ) {
    const first: EditDetail = { view };
    this.#history = [first];
    this.#editor = Object.assign(document.createElement(tag) as EditorElement, { view, engine: session.engine });
    this.#editor.setAttribute('exportparts', 'table,button');
    this.#editor.addEventListener('crossways-edit', (event) => {
      this.#history.push((event as CustomEvent<EditDetail>).detail);
      this.#show();
    });
    // A draft may have been left while it was impossible.
    session.engine.legalMoves(view).catch((error: unknown) => {
      first.problem = asFailure(error);
      this.#show();
    });
  }

  render(): TemplateResult {
    const { session } = this;
    const { t } = session;
    const { view, problem } = this.#history.at(-1)!;
    const undo = (): void => {
      this.#history.pop();
      this.#show();
    };
    const leave = (result?: View): void => session.attempt(() => this.finish(result).then(() => this.draft.write()));
    return html`<div class="editing">
      ${Object.assign(this.#editor, { t })}
      <div class="editing-bar row wraps">
        <p class="blunder" role="alert">${problem ? causeText(t, problem) : nothing}</p>
        ${button(t('study.undo'), undo, { icon: ICONS.undo, disabled: this.#history.length < 2 })}
        ${button(t('ui.cancel'), () => leave())}
        ${button(t('study.edit.done'), () => leave(view), { kind: 'primary', disabled: !!problem })}
      </div>
    </div>`;
  }

  #show(): void {
    const { view, problem } = this.#history.at(-1)!;
    Object.assign(this.#editor, { view, problem });
    this.draft.write(view);
    this.session.notify();
  }
}
