import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { TradewaysView } from '../../../../src/games/tradeways/types.js';
import { define } from '../../../define.js';
import { addCatalogue } from '../../../text/language.js';
import { theme } from '../../../theme.js';
import { indexesIn } from '../../editing/concern.js';
import { buttonsField } from '../../editing/fields.js';
import { seatsOf } from '../../editing/setup-form.js';
import { editorStyles } from '../../editing/styles.js';
import { EditorElement } from '../../editor-element.js';
import { seatStyles } from '../../seats.js';
import { at, cardOutline, disc, GOLD, glidingTo, line } from '../art.js';
import { Camera } from '../camera.js';
import { cardRows, covers, pawnSpot, placeAt, ROW, samePlace, START_ROW, type Point } from '../geometry.js';
import { drawCards, drawPathEnds, drawPawns } from '../position.js';
import { tableStyles } from '../table-styles.js';
import { drawTable, pawnLandmarks } from '../table.js';
import { doubtsAbout } from './doubts.js';
import { addCard, cardField, complete, nextBottom, type CardSlot } from './edits.js';
import { TRADEWAYS_EDITOR_MESSAGES } from './messages.js';
import { cardName, cardsPage, deckPage, hasWon, placesOf, playersPage, setupPage, type Change } from './pages.js';
import { styles } from './styles.js';

export const EDITOR_TAG = 'crossways-tradeways-editor';

const PAGES = {
  cards: { title: 'tradeways.editor.cards', draw: cardsPage, fields: ['columns'] },
  deck: { title: 'tradeways.editor.deck', draw: deckPage, fields: ['faceUp', 'deck'] },
  players: { title: 'editor.players', draw: playersPage, fields: ['pawns', 'goods', 'scores', 'turn'] },
  setup: { title: 'editor.setup', draw: setupPage, fields: ['options', 'players', 'idleMoves'] },
};
type Page = keyof typeof PAGES;
const PAGE_NAMES = Object.keys(PAGES) as Page[];

const PIECE_NAMES: Record<string, string | undefined> = {
  faceUp: 'tradeways.editor.face-up',
  deck: 'tradeways.editor.deck',
  pawns: 'tradeways.editor.pawn',
  scores: 'editor.score',
  idleMoves: 'tradeways.editor.idle',
  turn: 'editor.turn',
};

/** The fill and the outline of a piece that is impossible, and of one in doubt. */
const [REFUSED, DOUBTED] = [
  ['#f004', '#ff5a4d'],
  ['#f904', '#ff9d2e'],
] as const;
const ENDS = [1, -1];

/**
 * Sets up any position of Tradeways.
 *
 * @element crossways-tradeways-editor
 * @csspart table - The cards and pawns.
 */
export class TradewaysEditor extends EditorElement<TradewaysView> {
  static override styles = [theme, seatStyles, tableStyles, editorStyles, styles];

  /** The card that is being changed. */
  @state() chosen: CardSlot = { column: 0, index: 0 };
  /** The seat that is being changed. */
  @state() seat = 0;
  @state() private page: Page = 'cards';
  private readonly camera = new Camera(this);
  /** Changes wait their turn, so that quick taps each build on the last. */
  private changes = Promise.resolve();

  change(apply: Change): void {
    const next = async (): Promise<void> => {
      const before = this.view;
      const view = structuredClone(before);
      const added = apply(view);
      const derived = await complete(this.engine, view, before);
      if (this.view !== before) return;
      this.chosen = added ?? this.chosen;
      await this.edit(derived);
    };
    this.changes = this.changes.then(next, next);
  }

  protected override turnTo(field: string): void {
    const [first, index] = indexesIn(field);
    this.page = PAGE_NAMES.find((page) => this.isAtFault(...PAGES[page].fields)) ?? this.page;
    if (index !== undefined && this.page === 'cards') this.chosen = { column: first, index };
    this.seat = seatsOf(this.view).find((seat) => this.isSeatAtFault(seat)) ?? this.seat;
  }

  protected override doubtsAbout = doubtsAbout;

  protected override nameOf(field: string): string | undefined {
    const { t, view } = this;
    const [first, index] = indexesIn(field);
    const [key, part] = field.split(/\[\d+\]\.?|\./);
    const winner = seatsOf(view).find((seat) => hasWon(view, seat));
    if (key === 'columns' && index !== undefined)
      return `${t('tradeways.editor.card')} ${cardName(t, view, { column: first, index })}`;
    if (key === 'turn' && winner !== undefined) return t('editor.of', { seat: winner, piece: t('editor.score') });
    const code = key === 'goods' ? part && `tradeways.good.${part}` : PIECE_NAMES[key];
    if (!code) return undefined;
    return first === undefined || key === 'faceUp' ? t(code) : t('editor.of', { seat: first, piece: t(code) });
  }

  /** The row of the + that adds a card at a column's top (1) or bottom (-1). */
  private plusRow(column: number, end: number): number {
    return nextBottom(this.view, column, end) + (end > 0 ? 0 : 3);
  }

  private readonly tap = (event: MouseEvent): void => {
    const { view, camera, seat } = this;
    const place = placeAt(camera.layout, camera.pointAt(event));
    const { column, row } = place;
    if (this.page === 'players') {
      const isSpace = placesOf(view).some((each) => samePlace(each, place));
      if (isSpace || column < 0) this.change((copy) => void (copy.pawns[seat] = isSpace ? place : null));
      return;
    }
    if (!view.columns[column]) return;
    const index = view.columns[column].findIndex((card) => covers(card, row));
    const end = ENDS.find((each) => covers({ bottom: nextBottom(view, column, each) }, row));
    if (index >= 0) [this.chosen, this.page] = [{ column, index }, 'cards'];
    else if (end && this.page === 'cards') this.change((copy) => addCard(copy, column, end));
  };

  protected override willUpdate(changed: PropertyValues): void {
    const { view, camera } = this;
    const column = Math.min(this.chosen.column, view.columns.length - 1);
    const index = Math.min(this.chosen.index, view.columns[column].length - 1);
    this.seat = Math.min(this.seat, view.players - 1);
    if (changed.has('view')) this.chosen = { column, index };
    if (!['view', 'chosen', 'seat', 'page'].some((key) => changed.has(key))) return;

    const { bottom } = view.columns[column][index];
    const pluses = view.columns.flatMap((_, each) => ENDS.map((end) => this.plusRow(each, end)));
    const rows = [...pluses, ...cardRows(view), ...view.paths.flatMap((path) => path.rows)];
    const wanted =
      this.page === 'players'
        ? [view.pawns[this.seat]?.row ?? START_ROW]
        : [bottom, bottom + 3, bottom + 4, bottom - 1];
    camera.cover(view.columns.length, rows);
    camera.frame(this.hasUpdated ? wanted : [...wanted, ...rows]);
  }

  protected override firstUpdated(): void {
    this.camera.watch(this.renderRoot.querySelector('.window')!);
  }

  private isSeatAtFault(seat: number): boolean {
    return hasWon(this.view, seat) || this.isAtFault(`pawns[${seat}]`, `goods[${seat}]`, `scores[${seat}]`);
  }

  private drawPieces(): unknown {
    const { view, page, chosen } = this;
    const { layout } = this.camera;
    const [fill, stroke] = this.problem ? REFUSED : DOUBTED;
    const outlines = view.columns.map((cards, column) =>
      cards.map(({ bottom }, index) => {
        const point: Point = [column * layout.card, -bottom * ROW];
        if (this.isAtFault(cardField({ column, index })))
          return at(point, cardOutline(layout.card, fill, stroke), 'fault');
        if (page !== 'cards' || column !== chosen.column || index !== chosen.index) return nothing;
        const frame = (colour: string, width: number): unknown =>
          svg`<rect y=${-3.5 * ROW} width=${layout.card} height=${4 * ROW} rx="9" fill="none" stroke=${colour} stroke-width=${width} />`;
        return at(point, [frame('#000a', 7), frame(GOLD, 4)], 'chosen');
      }),
    );
    const plus = [disc(13, '#0004', '#fff'), line('M-6 0H6M0-6V6', '#fff', 2.4)];
    const pluses = view.columns.map((_, column) =>
      ENDS.map((end) => at([(column + 0.5) * layout.card, -this.plusRow(column, end) * ROW], plus, 'plus')),
    );
    const halos = seatsOf(view).map((seat) => {
      const point = pawnSpot(layout, view.pawns, seat);
      if (this.isSeatAtFault(seat)) return at(point, disc(19, fill, stroke, 3), 'fault');
      return page === 'players' && seat === this.seat ? at(point, disc(19, '#fff8', GOLD, 3)) : nothing;
    });
    return svg`<g aria-hidden="true">
      ${guard([layout, view], () => [drawCards(layout, view), drawPathEnds(layout, view)])}
      ${page === 'cards' ? pluses : nothing}${outlines}${halos}${drawPawns(layout, view.pawns, glidingTo)}
    </g>`;
  }

  protected override render(): TemplateResult {
    const { view, t, camera, page } = this;
    const landmarks = pawnLandmarks(t, camera, view.pawns);
    return html`<div class="editor">
      <div class="editor-table">
        <div class="table" part="table">
          ${drawTable({ t, view, camera, landmarks, pieces: this.drawPieces(), listeners: { click: this.tap } })}
        </div>
      </div>
      <div class="editor-panel">
        ${buttonsField({
          label: t('tradeways.editor.pages'),
          value: page,
          values: PAGE_NAMES,
          name: (each) => t(PAGES[each].title),
          picture: (each) => this.concernMark(this.isAtFault(...PAGES[each].fields)),
          set: (each) => (this.page = each),
        })}
        <div class="editor-page">${PAGES[page].draw(this)}</div>
      </div>
    </div>`;
  }
}

addCatalogue('tradeways-editor', TRADEWAYS_EDITOR_MESSAGES);
define(EDITOR_TAG, TradewaysEditor);
