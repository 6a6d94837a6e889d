// The forms under the editor's tabs. Whatever a tap on the table does can be done here by keyboard too.

import { html, nothing, type TemplateResult } from 'lit';
import { tradewaysInfo } from '../../../../src/games/tradeways/info.js';
import { GOODS } from '../../../../src/games/tradeways/notation.js';
import type { TradewaysCard, TradewaysPlace, TradewaysView } from '../../../../src/games/tradeways/types.js';
import { button } from '../../../controls.js';
import type { Translate } from '../../contract.js';
import { buttonsField, selectField, stepperField, toggleField } from '../../editing/fields.js';
import { seatsOf, setupForm } from '../../editing/setup-form.js';
import { seatBadge } from '../../seats.js';
import { goodIcon, pathCard } from '../art.js';
import { LANES, layoutFor, samePlace } from '../geometry.js';
import { placeName } from '../words.js';
import type { TradewaysEditor } from './editor.js';
import {
  addCard,
  cardField,
  changeSetup,
  clearTable,
  removeCard,
  setCube,
  setExit,
  setFaceUp,
  slideCard,
} from './edits.js';
import type { CardSlot } from './edits.js';

/** Alters a copy of the position. It may give a card to choose next. */
export type Change = (view: TradewaysView) => CardSlot | void;

/** More of a good, or of the deck, than any game has. The engine knows the true limit. */
const MOST = 99;
const CARD_LAYOUT = layoutFor(480, 4);

export function cardName(t: Translate, { columns }: TradewaysView, { column, index }: CardSlot): string {
  const row = columns[column][index].bottom;
  return t('tradeways.editor.card-at', { place: placeName({ column, row }), top: placeName({ column, row: row + 3 }) });
}

/** The score that has won is the fault, though the engine names the turn. */
export const hasWon = ({ scores, options, turn }: TradewaysView, seat: number): boolean =>
  turn !== null && scores[seat] >= options.target;

/** Every space and arrival number. */
export const placesOf = ({ columns, arrivalCards }: TradewaysView): TradewaysPlace[] =>
  [...columns.map((cards) => cards.map(({ bottom }) => bottom)), arrivalCards].flatMap((bottoms, column) =>
    bottoms.flatMap((bottom) => LANES.map((lane) => ({ column, row: bottom + lane }))),
  );

/** A card beside the good and the exit of each of its paths. `find` gives the card in any copy of the position. */
function drawLanes(
  editor: TradewaysEditor,
  find: (view: TradewaysView) => TradewaysCard,
  bottom: number,
): TemplateResult {
  const { view, t } = editor;
  const card = find(view);
  const lanes = LANES.toReversed().map((lane) => {
    const row = bottom + lane;
    return html`<b aria-hidden="true">${row}</b>
      ${selectField({
        label: t('tradeways.editor.cube', { row }),
        hideLabel: true,
        value: card.cubes[lane],
        values: card === view.faceUp ? GOODS : [null, ...GOODS],
        name: (good) => t(good ? `tradeways.good.${good}` : 'editor.none'),
        set: (good) => editor.change((copy) => setCube(find(copy), lane, good)),
      })}
      ${selectField({
        label: t('tradeways.editor.exit', { row }),
        hideLabel: true,
        value: card.exits[lane],
        values: LANES.toReversed(),
        name: (exit) => `→ ${bottom + exit}`,
        set: (exit) => editor.change((copy) => setExit(find(copy), lane, exit)),
      })}`;
  });
  return html`<div class="lanes">
    <svg viewBox="0 -112 ${CARD_LAYOUT.card} 128" aria-hidden="true">${pathCard(CARD_LAYOUT, card)}</svg>${lanes}
  </div>`;
}

export function cardsPage(editor: TradewaysEditor): TemplateResult {
  const { view, t, chosen } = editor;
  const { column, index } = chosen;
  const slots = view.columns.flatMap((cards, each) => cards.map((_, place) => ({ column: each, index: place })));
  const tool = (code: string, icon: string, apply: Change): TemplateResult =>
    button(t(code), () => editor.change(apply), { icon, kind: 'square' });
  const add = (code: string, end: number): TemplateResult =>
    button(t(code), () => editor.change((copy) => addCard(copy, column, end)));
  return html`<div class="fields">
    <div class="tools">
      ${selectField({
        label: t('tradeways.editor.card'),
        value: slots.find((slot) => slot.column === column && slot.index === index)!,
        values: slots,
        name: (slot) => cardName(t, view, slot),
        invalid: editor.isAtFault(cardField(chosen)),
        set: (slot) => (editor.chosen = slot),
      })}
      ${tool('tradeways.editor.up', 'M12 19V5M6 11l6-6 6 6', (copy) => slideCard(copy, chosen, 1))}
      ${tool('tradeways.editor.down', 'M12 5v14M6 13l6 6 6-6', (copy) => slideCard(copy, chosen, -1))}
      ${
        view.columns[column].length > 1
          ? tool('editor.remove', 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13', (copy) => removeCard(copy, chosen))
          : nothing
      }
    </div>
    ${drawLanes(editor, (copy) => copy.columns[column][index], view.columns[column][index].bottom)}
    <p class="editor-help">${t('tradeways.editor.cards-help')}</p>
    ${add('tradeways.editor.add-above', 1)}${add('tradeways.editor.add-below', -1)}
  </div>`;
}

export function deckPage(editor: TradewaysEditor): TemplateResult {
  const { view, t } = editor;
  return html`<div class="fields">
    <div class="tools">
    ${toggleField({
      label: t('tradeways.editor.face-up'),
      value: !!view.faceUp,
      invalid: editor.isAtFault('faceUp'),
      set: (isThere) => editor.change((copy) => setFaceUp(copy, isThere)),
    })}
    ${stepperField(t, {
      label: t('tradeways.editor.face-down'),
      value: view.deck,
      min: 0,
      max: MOST,
      invalid: editor.isAtFault('deck'),
      set: (count) => editor.change((copy) => void (copy.deck = count)),
    })}
    </div>
    ${view.faceUp && drawLanes(editor, (copy) => copy.faceUp!, 0)}
  </div>`;
}

export function playersPage(editor: TradewaysEditor): TemplateResult {
  const { view, t, seat } = editor;
  const places = [null, ...placesOf(view)];
  const goods = GOODS.map((good) =>
    stepperField(t, {
      label: t(`tradeways.good.${good}`),
      art: goodIcon(good),
      hideLabel: true,
      value: view.goods[seat][good],
      min: 0,
      max: MOST,
      invalid: editor.isAtFault(`goods[${seat}].${good}`),
      set: (count) => editor.change((copy) => void (copy.goods[seat][good] = count)),
    }),
  );
  return html`<div class="fields">
    ${buttonsField({
      label: t('tradeways.editor.seat'),
      value: seat,
      values: seatsOf(view),
      name: (each) => t(`seat.${each}`),
      picture: seatBadge,
      set: (each) => (editor.seat = each),
    })}
    <p class="editor-help">${t('tradeways.editor.pawn-help', { seat })}</p>
    <div class="pairs">${goods}</div>
    <div class="tools">
      ${selectField({
        label: t('tradeways.editor.pawn'),
        hideLabel: true,
        art: seatBadge(seat),
        value: places.find((place) => samePlace(place, view.pawns[seat])) ?? null,
        values: places,
        name: (place) => (place ? placeName(place) : t('tradeways.editor.start')),
        invalid: editor.isAtFault(`pawns[${seat}]`),
        set: (place) => editor.change((copy) => void (copy.pawns[seat] = place)),
      })}
      ${stepperField(t, {
        label: t('editor.score'),
        value: view.scores[seat],
        min: 0,
        max: view.options.target - 1,
        invalid: hasWon(view, seat) || editor.isAtFault(`scores[${seat}]`),
        set: (score) => editor.change((copy) => void (copy.scores[seat] = score)),
      })}
    </div>
  </div>`;
}

export function setupPage(editor: TradewaysEditor): TemplateResult {
  const { view, t } = editor;
  return html`<div class="fields">
    ${setupForm(editor, tradewaysInfo, {
      change: (setup) => editor.change((copy) => changeSetup(copy, setup)),
      clear: () => editor.change(clearTable),
    })}
    ${stepperField(t, {
      label: t('tradeways.editor.idle'),
      value: view.idleMoves,
      min: 0,
      max: view.idleLimit - 1,
      invalid: editor.isAtFault('idleMoves'),
      set: (count) => editor.change((copy) => void (copy.idleMoves = count)),
    })}
  </div>`;
}
