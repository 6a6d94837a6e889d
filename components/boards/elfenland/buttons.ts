import { html, nothing, type TemplateResult } from 'lit';
import { icon } from '../../icon.js';
import type { BoardElement } from '../board-element.js';
import { marksOffMap } from './annotations.js';
import { at, markSign, token } from './pieces.js';
import { describeMove } from './words.js';

/** It keeps the focus when it is disabled. */
export const textButton = (content: unknown, run: () => unknown, look = '', disabled = false): TemplateResult =>
  html`<button class="button ${look}" aria-disabled=${disabled || nothing} @click=${() => disabled || run()}>${content}</button>`;

export const iconButton = (label: string, path: string, run: () => unknown, disabled = false): TemplateResult =>
  html`<button class="button square" aria-label=${label} title=${label} aria-disabled=${disabled || nothing} @click=${() => disabled || run()}>${icon(path)}</button>`;

/** For the corner of a control: the rank of the hint that gives its move, and the signs of the marks on it. */
export function badges({ hints, marks, t }: BoardElement, move: string): unknown {
  const rank = hints.findIndex((hint) => hint.move === move) + 1;
  const signs = marksOffMap(marks)
    .filter((mark) => mark.move === move)
    .map(({ kind }) => token(at(0, 0, markSign(kind), 1.85), t(`mark.${kind}`, { move: describeMove(t, move) })));
  return rank || signs.length
    ? html`<span class="badges">${rank ? html`<b class="rank" aria-hidden="true">${rank}</b>` : nothing}${signs}</span>`
    : nothing;
}
