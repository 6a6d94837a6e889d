// An article's text: its notes, and the moves between them to press.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { Study } from '../../src/referee/study.js';
import type { TreeNode } from '../../src/referee/variations.js';
import type { GameRecord } from '../../src/types.js';
import { seatBadge } from '../boards/seats.js';
import { movesText, say } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { passagesOf, type Passage } from './passages.js';

/** A longer run of turns before a note is folded, but for the last few. */
const [LONGEST_RUN, TURNS_LEFT_OPEN] = [8, 2];
/** Deeper variations are indented no further, to leave room for their words. */
const DEEPEST_INDENT = 3;

export class Prose {
  #cut?: { record: GameRecord; passages: Passage[] };
  readonly #unfolded = new WeakSet<Passage>();

  /** `press` is given the position that the reader asks for. */
  constructor(
    private readonly session: Session,
    private readonly study: Study,
    private readonly press: (node: TreeNode) => void,
  ) {}

  /** In the order of reading. */
  get passages(): Passage[] {
    const { record, root } = this.study;
    if (this.#cut?.record !== record) this.#cut = { record, passages: passagesOf(root) };
    return this.#cut.passages;
  }

  render(): TemplateResult {
    const { t } = this.session;
    const { node, ending } = this.study;
    const passages = this.passages.map((passage) => {
      const current = passage.turns.find((turn) => turn.includes(node));
      if (current && passage.turns.slice(1, -TURNS_LEFT_OPEN).includes(current)) this.#unfolded.add(passage);
      return guard([t, passage, current, this.#unfolded.has(passage)], () => this.#passage(passage, current));
    });
    return html`${passages}${ending && html`<p class="outcome sentence">${say(t, ending)}</p>`}`;
  }

  #passage(passage: Passage, current?: TreeNode[]): TemplateResult {
    const { t } = this.session;
    const { turns, note, depth, begins } = passage;
    const isFolded = note !== '' && turns.length > LONGEST_RUN && !this.#unfolded.has(passage);
    const buttons = (some: TreeNode[][]): unknown => some.map((turn) => this.#turn(turn, turn === current));
    const lastFew = Math.max(1, turns.length - TURNS_LEFT_OPEN);
    const middle = isFolded ? this.#fold(passage) : buttons(turns.slice(1, lastFew));
    const moves = [buttons(turns.slice(0, 1)), middle, buttons(turns.slice(lastFew))];
    return html`<div class="passage ${begins ? 'begins' : ''}" data-indent=${Math.min(depth, DEEPEST_INDENT)}>
      <p class="turns">${begins ? html`<span class="muted">${t('article.instead')}</span>` : nothing}${moves}</p>
      ${note ? html`<p class="note ${current === turns.at(-1) ? 'current' : ''}" part="note" dir="auto">${note}</p>` : nothing}
    </div>`;
  }

  /** It opens as the first of its turns goes on show. */
  #fold({ turns }: Passage): TemplateResult {
    const [from, to] = [turns[1][0].index, turns.at(-TURNS_LEFT_OPEN)![0].index - 1];
    const open = ({ currentTarget }: Event): void => {
      // The button is about to go, and the focus must stay in the text.
      ((currentTarget as Element).previousElementSibling as HTMLElement).focus({ preventScroll: true });
      this.press(turns[1].at(-1)!);
    };
    return html`<button class="fold" @click=${open}>${this.session.t('article.unfold', { from, to })}</button>`;
  }

  #turn(turn: TreeNode[], isCurrent: boolean): TemplateResult {
    const { session } = this;
    const { t } = session;
    const [{ seat, index, parent }] = turn;
    const moves = turn.map((node) => this.study.shownMove(node));
    // A variation that does not replay has no seats, and its moves may be no moves at all.
    const words = !parent ? t('article.start') : seat === undefined ? moves.join(' ') : movesText(session, moves);
    return html`<button part="move" tabindex=${isCurrent ? 0 : -1} aria-current=${isCurrent ? 'step' : nothing} @click=${() => this.press(turn.at(-1)!)}>
      ${parent ? html`<span class="number">${index}</span>` : nothing}
      ${seat === undefined ? nothing : html`${seatBadge(seat)}<span class="unseen">${t(`seat.${seat}`)}</span>`}
      <span>${words}</span>
    </button>`;
  }
}
