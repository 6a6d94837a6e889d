import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Snapshot } from '../../src/referee/source.js';
import { failure, problemOf } from '../../src/text/english.js';
import type { Hint } from '../../src/types.js';
import type { BoardElement } from '../boards/board-element.js';
import type { ChooseDetail } from '../events.js';
import { loadChunk } from '../loading/chunk.js';
import { playerText } from '../session/phrases.js';
import { notePlayedMove } from '../session/presses.js';
import { focusInside } from '../session/session-element.js';
import type { Session } from '../session/session.js';
import { stepByKey } from '../session/steps.js';
import { Announcer } from './announcer.js';
import { Part } from './part.js';

/** After this many moves the cards are fetched unasked, so that a game can end with no connection. */
const MOVES_BEFORE_CARDS = 6;

/** The cards that cover the board, once they have arrived. */
let cards: typeof import('./cards.js') | undefined;

const loadCards = async (): Promise<unknown> => (cards ??= await loadChunk(() => import('./cards.js')));

/** The old list if nothing in it changed, so that the board is not redrawn for nothing. */
const steady = <T>(old: readonly T[], fresh: readonly T[]): readonly T[] =>
  JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;

function seatNotes({ seats, you, view }: Snapshot, { t, activity }: Session): string[] {
  return view.scores.map((_, seat) => {
    const player = seats[seat] ?? 'human';
    return (
      activity!.seatNote?.(seat) ?? (seat === you ? t('player.you') : player === 'human' ? '' : playerText(t, player))
    );
  });
}

/** What is drawn over the position. None of it belongs to the positions of a line that is being played out. */
function overlays(session: Session): Pick<BoardElement, 'hints' | 'selection' | 'marks' | 'recent'> {
  const { hints, playback, selection, marks, reviewer } = session;
  if (playback.current) return { hints: [], selection: [], marks: [], recent: playback.current.recent };
  const pointed: Hint | undefined = hints.question === 'moves' ? hints.found[hints.pointed ?? -1] : undefined;
  return {
    hints: hints.question === 'moves' ? hints.found : [],
    selection: pointed ? session.movesOf(pointed) : selection,
    marks,
    recent: reviewer?.isOpen ? [] : session.recent,
  };
}

/**
 * A game's board, with its position and moves spoken for screen readers.
 *
 * @element crossways-board
 * @fires {CustomEvent<ChooseDetail>} crossways-choose - Moves were chosen on a `position`. They are not played.
 * @fires {CustomEvent<PositionDetail>} crossways-position - Another position is on show.
 * @fires {CustomEvent<ErrorDetail>} crossways-error - Its own record or position could not be shown.
 * @csspart table - The playing surface.
 * @csspart seat - A player's card.
 * @csspart controls - The controls for making a move.
 * @csspart result - The card that ends a game.
 * @csspart hand-over - The screen between two people's turns.
 * @csspart button - A button on those cards.
 */
export class CrosswaysBoard extends Part {
  static override styles = [
    Part.styles,
    css`
      :host {
        height: 600px;
      }
      [exportparts] {
        flex: 1;
        min-height: 0;
        height: 100%;
        direction: ltr;
        isolation: isolate;
      }
    `,
  ];

  #board?: BoardElement;
  #cardsDue?: Promise<unknown>;
  readonly #announcer = new Announcer();
  /** The ending whose card has been put away. */
  #dismissed?: { source: object; length: number };

  override focus(options?: FocusOptions): void {
    const board = this.#board;
    if (!board || board.inert) return super.focus(options);
    board.focus(options);
    // A board need not have a `focus` of its own.
    if (!board.matches(':focus-within')) focusInside(board, options);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#cardsDue?.catch(() => {});
    const result = await super.getUpdateComplete();
    await this.#board?.updateComplete.catch(() => {});
    return result;
  }

  protected override scheduleUpdate(): void {
    try {
      super.scheduleUpdate();
      void this.#board?.updateComplete.catch((error: unknown) => this.#cannotDraw(error));
    } catch (error) {
      this.#cannotDraw(error);
    }
  }

  protected draw(snapshot: Snapshot, session: Session): unknown {
    if (!session.seen) return nothing;
    const { t, kit } = session;
    const card = session.playback.isReplay ? undefined : this.#card(snapshot, session);
    const board = this.#boardFor(session, card !== undefined);
    return html`${board} ${card}
      <ul class="unseen" aria-label=${t('ui.position')}>
        ${kit.describePosition(t, board.view).map((sentence) => html`<li>${sentence}</li>`)}
      </ul>`;
  }

  protected override updated(changed: PropertyValues): void {
    this.#announcer.follow(this.session, this.herald, !this.hasListener);
    super.updated(changed);
  }

  /** Such as on a page that has replaced the methods of arrays. */
  #cannotDraw(error: unknown): void {
    const { session } = this;
    const cause = session.notice?.cause;
    // Telling of it draws again, and would fail again.
    if (cause instanceof Error && cause.rule === 'error.drawing') return;
    session.fail(failure('engine-unavailable', 'error.drawing', { problem: problemOf(error) }), {
      label: 'ui.retry',
      run: () => (this.#board = undefined),
    });
  }

  #card(snapshot: Snapshot, session: Session): TemplateResult | undefined {
    const { status, seats, index, moves, handOver } = snapshot;
    const { source, standsAlone } = session.activity!;
    if (!cards && seats.length > 0 && moves.length === MOVES_BEFORE_CARDS) loadCards().catch(() => {});
    if (handOver) return this.#cards(session)?.handOverCard(snapshot, session);
    if (status.turn !== null) this.#dismissed = undefined;
    if (status.turn !== null || seats.length === 0 || standsAlone) return undefined;
    const ending = { source, length: moves.length };
    if (session.reviewer?.isOpen || index < moves.length) this.#dismissed = ending;
    if (this.#dismissed?.source === source && this.#dismissed.length === moves.length) return undefined;
    return this.#cards(session)?.resultCard(snapshot, session, () => {
      this.#dismissed = ending;
      this.requestUpdate();
    });
  }

  /** Undefined until they have arrived, and then the board is drawn again. */
  #cards(session: Session): typeof cards {
    this.useStyles(cards?.cardStyles);
    if (!cards && !this.#cardsDue)
      session.attempt(() => (this.#cardsDue = loadCards().then(() => this.requestUpdate())));
    return cards;
  }

  #boardFor(session: Session, isCovered: boolean): BoardElement {
    const { kit, playback, boardSource } = session;
    if (this.#board?.localName !== kit.tag) this.#board = this.#createBoard(kit.tag);
    const board = this.#board;
    const { view, log } = playback.current ?? boardSource.snapshot;
    const { hints, selection, marks, recent } = overlays(session);
    return Object.assign(board, {
      inert: isCovered,
      engine: session.engine,
      view,
      choices: session.firstChoices.get(view),
      log,
      start: boardSource.snapshot.start,
      t: session.t,
      interactive: session.interactive,
      assist: session.settings.hints && boardSource.snapshot.allows.hints,
      bestHint: session.hints.best,
      hints: steady(board.hints, hints),
      selection: steady(board.selection, selection),
      marks: steady(board.marks, marks),
      inSight: steady(board.inSight, session.activity!.inSight?.() ?? []),
      recent: steady(board.recent, recent),
      replaying: playback.isReplay && !!playback.current,
      lit: session.lit,
      seatNotes: steady(board.seatNotes, seatNotes(session.snapshot!, session)),
    });
  }

  #createBoard(tag: string): BoardElement {
    const board = document.createElement(tag) as BoardElement;
    const movesOf = (event: Event): string[] => (event as CustomEvent<ChooseDetail>).detail.moves;
    board.setAttribute('exportparts', 'table,seat,controls');
    board.addEventListener('crossways-choose', (event) => {
      notePlayedMove();
      this.session.choose(movesOf(event));
    });
    board.addEventListener('crossways-select', (event) => this.session.select(movesOf(event)));
    board.addEventListener('pointerdown', () => this.#onTouchBoard(), { capture: true });
    board.addEventListener('keydown', (event) => this.#onKey(event));
    return board;
  }

  /** A finger never leaves the reason that it touched, so its light ends here, and so does a line being played out. */
  #onTouchBoard(): void {
    const { session } = this;
    if (session.lit) session.light(null);
    session.playback.stop();
  }

  #onKey(event: KeyboardEvent): void {
    const { session } = this;
    if (!session.interactive && !session.snapshot!.live) stepByKey(session, event);
    // While others move, a player's next arrow must not scroll the page.
    const isChord = event.altKey || event.ctrlKey || event.metaKey;
    if (event.key.startsWith('Arrow') && !isChord && !session.interactive) event.preventDefault();
  }
}
