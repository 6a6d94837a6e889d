import { html, nothing } from 'lit';
import type { View } from '../../src/types.js';
import type { Session } from '../session/session.js';

/** What the engine believes of the secrets, in a game that has any to guess. It asks only while it is open. */
export class GuessNote {
  #isOpen = false;
  #askedFor?: [view: View, t: unknown];
  #sentences: string[] = [];

  render(session: Session, view: View): unknown {
    const { t, kit, engine } = session;
    if (!kit.describeGuess || view.turn === null) return nothing;
    if (this.#isOpen && (this.#askedFor?.[0] !== view || this.#askedFor[1] !== t)) {
      this.#askedFor = [view, t];
      const keep = (sentences: string[]): void => {
        this.#sentences = sentences;
        session.notify();
      };
      session.run(kit.describeGuess(t, view, engine).then(keep));
    }
    const toggle = ({ target }: Event): void => {
      this.#isOpen = (target as HTMLDetailsElement).open;
      session.notify();
    };
    return html`<details class="guess boxed scrolls" @toggle=${toggle}>
      <summary>${t('study.guess')}</summary>
      <ul class="muted">${this.#sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul>
    </details>`;
  }
}
