import { html } from 'lit';
import type { ElfenlandView } from '../../../src/games/elfenland/types.js';
import type { BoardElement } from '../board-element.js';
import { marksOffMap } from './annotations.js';
import { badges } from './buttons.js';
import { counterRow } from './counter-turns.js';
import { placementOf, stepsOf } from './moves.js';
import { penalties } from './panels.js';
import { counter, token } from './pieces.js';
import type { Display } from './turn.js';
import { capitalised, describeChoice, describeMove, kindName, listed } from './words.js';

/** The picture while nobody at the screen is making a move: the move on show, or else what was last done. */
export function watching(board: BoardElement<ElfenlandView>): Display {
  const { view, t, log, selection, marks, interactive } = board;
  const effects = log.at(-1)?.effects ?? [];
  const steps = stepsOf(view, selection);
  const onShow = describeChoice(t, selection) ?? listed(...selection.map((move) => describeMove(t, move)));
  const latest = effects[0] && !interactive ? capitalised(t(effects[0].code, effects[0].figures)) : '';
  const row = (): unknown =>
    counterRow(
      t,
      view,
      (move, kind) =>
        html`<span class="piece ${selection[0] === move ? 'on-show' : ''}">${token(counter(kind), kindName(t, kind))}${badges(board, move)}</span>`,
    );
  const marked = [...new Set(marksOffMap(marks).map(({ move }) => move))].map(
    (move) => html`<p class="marked">${badges(board, move)}${describeMove(t, move)}</p>`,
  );
  return {
    prompt: onShow || latest,
    choices: view.phase === 'draw' ? row() : html`<div class="notes">${penalties(t, effects)}${marked}</div>`,
    trails: steps.length ? [{ steps, look: view.turn ?? 0, numbered: true }] : undefined,
    ghost: placementOf(selection[0]),
  };
}
