// The strip that names the move on show and confirms it.

import { html, nothing, type TemplateResult } from 'lit';
import type { TradewaysChoice, TradewaysView } from '../../../src/games/tradeways/types.js';
import { button, ICONS } from '../../controls.js';
import type { BoardElement } from '../board-element.js';
import type { Translate } from '../contract.js';
import { ZOOM_STEP, type Camera } from './camera.js';
import type { Picker } from './picker.js';
import {
  describeAction,
  describeBrokenPaths,
  describeIdleness,
  describeNewPrices,
  describeStakes,
  placeName,
} from './words.js';

type Board = BoardElement<TradewaysView>;

const iconButton = (name: string, path: string, press: () => void, kind = ''): TemplateResult =>
  button(name, press, { icon: path, kind: `square ${kind}` });

const drawZoom = (t: Translate, camera: Camera): TemplateResult =>
  html`<div class="zoom">
    ${iconButton(t('tradeways.ui.in'), ICONS.add, () => camera.zoomBy(ZOOM_STEP), 'zoom-in')}
    ${iconButton(t('tradeways.ui.out'), 'M5 12h14', () => camera.zoomBy(1 / ZOOM_STEP))}
    ${iconButton(t('tradeways.ui.reset'), 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 12h.1', () => camera.reset())}
  </div>`;

/** With no move on show: why a press did nothing, that the game is about to end, or what to do. */
function drawPrompt({ view, t, interactive }: Board, { refusal }: Picker): TemplateResult {
  const idleness = describeIdleness(t, view);
  if (refusal) return html`<small class="warning">${t(refusal.code, refusal.figures)}</small>`;
  if (idleness) return html`<small class="warning idle">${idleness}</small>`;
  const broken = view.turn === null ? '' : describeBrokenPaths(t, view);
  return html`${interactive ? html`<b>${t('tradeways.ui.prompt')}</b>` : nothing}${broken && html`<small class="broken-paths">${broken}</small>`}`;
}

function drawCaption({ view, t }: Board, choice: TradewaysChoice, after?: TradewaysView): TemplateResult {
  const stakes = after ? describeStakes(t, view, after) : '';
  const kind = after?.winners.includes(view.turn ?? 0) ? 'triumph' : 'warning';
  const details = [
    choice.lays === null ? '' : t('tradeways.ui.lay'),
    choice.takes ? describeNewPrices(t, view, choice) : choice.sale ? '' : describeIdleness(t, view),
  ];
  return html`<b>${placeName(choice)} · ${describeAction(t, { ...choice, lays: null })}</b>
    <small class=${stakes && kind}>${stakes || details.filter(Boolean).join(' · ')}</small>`;
}

/** Where a sale is possible, selling and keeping each have a button, and the one on show leads. */
function drawAnswers(t: Translate, picker: Picker, selected: TradewaysChoice, play: (move: string) => void): unknown {
  const offer = (kind: string, text: string, move: string): TemplateResult =>
    button(text, () => play(move), { kind: move === selected.move ? `primary ${kind}` : kind });
  const place = placeName(selected);
  const answers = picker.find(place)?.sale
    ? [offer('sell', t('tradeways.ui.sell-all'), place), offer('keep', t('tradeways.ui.keep'), `${place} keep`)]
    : offer('', t('tradeways.ui.play'), place);
  return html`<div class="answers">
    ${answers}${iconButton(t('tradeways.ui.cancel'), ICONS.close, () => picker.clear())}
  </div>`;
}

export function drawBar(board: Board, picker: Picker, camera: Camera, play: (move: string) => void): TemplateResult {
  const { t, interactive } = board;
  const { selected, outcome } = picker;
  return html`<div class="bar" part="controls">
    <p>${selected ? drawCaption(board, selected, outcome?.view) : drawPrompt(board, picker)}</p>
    ${selected && interactive ? drawAnswers(t, picker, selected, play) : nothing}${drawZoom(t, camera)}
  </div>`;
}
