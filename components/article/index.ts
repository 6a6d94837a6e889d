// An annotated game as an article, which loads on demand: flowing text, with the board kept in sight.

import { html, type CSSResult, type TemplateResult } from 'lit';
import type { Opening } from '../../src/referee/referee.js';
import { Study } from '../../src/referee/study.js';
import { button } from '../controls.js';
import { GameScreen, type Origin } from '../game/game-screen.js';
import type { Games } from '../game/games.js';
import type { FramePieces } from '../session/activity.js';
import { stepButton, stepByKey } from '../session/steps.js';
import { addCatalogue } from '../text/language.js';
import { mayGrow, readOn } from './growth.js';
import { ARTICLE_MESSAGES } from './messages.js';
import { Prose } from './prose.js';
import { confinedStyles, flowingStyles } from './styles.js';

addCatalogue('article', ARTICLE_MESSAGES);

class Article extends GameScreen<Study> {
  readonly #prose = new Prose(this.session, this.source, (node) => {
    this.session.run(this.source.visit(node));
    this.#follow();
  });

  get styles(): CSSResult {
    return mayGrow(this.games.element) ? flowingStyles : confinedStyles;
  }

  layout({ head, stage }: FramePieces): TemplateResult {
    const { session } = this;
    const { element } = this.games;
    const onKey = (event: KeyboardEvent): void => {
      stepByKey(session, event);
      if (event.defaultPrevented) this.#follow();
    };
    return html`<div class="pane">
        <div class="pane-grid">
          ${head}
          <div class="steps row" dir="ltr" @click=${() => this.#follow()} @keydown=${onKey}>${stepButton(session, 'previous')}${stepButton(session, 'next')}</div>
          ${stage}
        </div>
      </div>
      <article part="article" @keydown=${onKey}>${this.#prose.render()}</article>
      <div class="read-on">${button(session.t('article.read-on'), () => readOn(element))}</div>
      <p class="unseen" aria-hidden="true" data-news>${this.source.node.note}</p>`;
  }

  /** Goes by the turns as they are read, and so into variations. */
  stepRow(by: number): Promise<void> {
    const turns = this.#prose.passages.flatMap((passage) => passage.turns);
    return this.source.visit((now) => turns[turns.findIndex((turn) => turn.includes(now)) + by]?.at(-1) ?? now);
  }

  async bringIntoView(): Promise<void> {
    const { element } = this.games;
    const isReading = !!element.renderRoot.querySelector('article:focus-within');
    await element.updateComplete;
    const find = (selector: string): HTMLElement | null => element.renderRoot.querySelector(selector);
    if (isReading) find('article [aria-current]')?.focus({ preventScroll: true });
    // What comes later has its way, where all three do not fit.
    for (const selector of ['.note.current', 'article [aria-current]', '.pane'])
      find(selector)?.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  /** After a step that the reader has asked for. The page never scrolls for a script's. */
  #follow(): void {
    this.session.run(this.source.idle().then(() => this.bringIntoView()));
  }
}

export async function openArticle(games: Games, opening: Opening, origin: Origin): Promise<GameScreen> {
  const study = await new Study(games.session.engine).open(opening);
  await study.learnAll();
  return new Article(games, study, origin);
}
