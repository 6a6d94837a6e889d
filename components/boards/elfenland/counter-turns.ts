// The two turns that are one tap on a counter.

import { html, nothing, type TemplateResult } from 'lit';
import type { ElfenlandCounter, ElfenlandView } from '../../../src/games/elfenland/types.js';
import type { Translate } from '../contract.js';
import { textButton } from './buttons.js';
import { counter, secretCounter, token } from './pieces.js';
import { Turn, type Display } from './turn.js';
import { describeMove } from './words.js';

/** The five face-up counters and the pile. One that only a preview turned up cannot be drawn. */
export function counterRow(
  t: Translate,
  { row }: ElfenlandView,
  draw: (move: string, kind: ElfenlandCounter | null) => unknown,
): TemplateResult {
  const shown = row.map((kind) => (kind ? draw(`draw ${kind}`, kind) : html`<span class="piece gap"></span>`));
  return html`<div class="row" role="group" aria-label=${t('elfenland.ui.row')}>${shown}${draw('draw pile', null)}</div>`;
}

abstract class CounterTurn extends Turn {
  /** The move that the person last pointed at. Any other on show is a hint's, and waits to be confirmed. */
  #weighed?: string;

  get #offered(): string | undefined {
    return this.moves[0] === this.#weighed ? undefined : this.moves[0];
  }

  override back(): boolean {
    if (!this.#offered) return false;
    this.show();
    return true;
  }

  protected override weigh(move: string): void {
    if (this.#offered || this.moves[0] === move) return;
    this.#weighed = move;
    this.show(move);
  }

  protected offer(t: Translate, prompt: string, choices: unknown, confirmation: string): Display {
    const move = this.#offered;
    return {
      prompt: move ? describeMove(t, move) : prompt,
      choices,
      actions: move ? textButton(confirmation, this.confirm, 'primary') : nothing,
    };
  }
}

export class DrawTurn extends CounterTurn {
  display(t: Translate): Display {
    const row = counterRow(t, this.view, (move, kind) =>
      this.moveButton(move, 'piece', token(counter(kind), describeMove(t, move))),
    );
    return this.offer(t, t('elfenland.ui.draw', { count: this.view.drawsLeft }), row, t('elfenland.ui.take'));
  }

  protected accepts([move]: readonly string[]): boolean {
    return this.choices.draws.some((source) => move === `draw ${source}`);
  }
}

export class KeepTurn extends CounterTurn {
  display(t: Translate): Display {
    const counters = this.choices.keeps.map(({ counter: kind, secret }) => {
      const move = `keep ${kind}`;
      return this.moveButton(move, 'piece', token((secret ? secretCounter : counter)(kind), describeMove(t, move)));
    });
    return this.offer(t, t('elfenland.ui.keep'), counters, t('elfenland.ui.keep-it'));
  }

  protected accepts([move]: readonly string[]): boolean {
    return this.choices.keeps.some((keep) => move === `keep ${keep.counter}`);
  }
}
