import { html, type TemplateResult } from 'lit';
import type {
  ElfenlandChoices,
  ElfenlandKind,
  ElfenlandTown,
  ElfenlandView,
} from '../../../src/games/elfenland/types.js';
import type { BoardElement } from '../board-element.js';
import type { Translate } from '../contract.js';
import { badges } from './buttons.js';
import type { MapContent } from './map-content.js';
import { areSame } from './moves.js';
import type { Press } from './targets.js';

/** What a turn may ask of the board. */
export interface TurnHost {
  readonly board: BoardElement;
  play(...moves: string[]): void;
  select(...moves: string[]): void;
  /** Hands the keyboard to the map, once it is drawn. */
  focusMap(): void;
}

/**
 * What a turn adds to the board's picture. The tray has three places for buttons, so that no button which plays a
 * move comes up where the one before it was: `choices` above the hand, `actions` after it, and `asides` before it.
 */
export interface Display extends Partial<Pick<MapContent, 'targets' | 'trails' | 'ghost'>> {
  prompt: string;
  choices?: unknown;
  actions?: unknown;
  asides?: unknown;
  /** The cards that would be left in hand. Null if they are among the `choices`. */
  left?: ElfenlandKind[] | null;
  /** Where the boot would stand. */
  end?: ElfenlandTown;
}

/** A person's half-made move. It lasts for one view, so a late answer from the engine changes nothing that shows. */
export abstract class Turn {
  protected readonly board: BoardElement;
  #moves: readonly string[] = [];

  constructor(
    protected readonly host: TurnHost,
    protected readonly view: ElfenlandView,
    protected readonly choices: ElfenlandChoices,
  ) {
    this.board = host.board;
  }

  /** The moves on show: those that are drawn, named, and played by the confirming button. */
  get moves(): readonly string[] {
    return this.#moves;
  }

  /** Starts with the moves that the shell has on show. */
  begin(moves: readonly string[]): void {
    this.adopt(moves);
  }

  /** Puts moves from outside on show, without reporting them. It says whether they are new. */
  adopt(moves: readonly string[]): boolean {
    if (areSame(moves, this.#moves)) return false;
    this.#moves = this.accepts(moves) ? moves : [];
    this.adopted?.();
    return true;
  }

  abstract display(t: Translate): Display;
  /** A town or a road was pressed. */
  pick?(place: string, press: Press): void;
  point?(place: string | null, byKeyboard: boolean): void;
  /** Takes back the last thing picked, and says whether there was one. */
  back?(): boolean;

  /** Whether moves from outside belong to this turn. */
  protected abstract accepts(moves: readonly string[]): boolean;
  protected adopted?(): void;

  /** Puts the person's own moves on show. */
  protected show(...moves: string[]): void {
    const isNew = !areSame(moves, this.#moves);
    this.#moves = moves;
    if (isNew) this.host.select(...moves);
    this.board.requestUpdate();
  }

  protected confirm = (): void => {
    if (this.#moves.length) this.host.play(...this.#moves);
  };

  /** Pointing at a move's button puts it on show, so that it can be asked about, unless another is there already. */
  protected weigh(move: string): void {
    if (!this.#moves.length) this.show(move);
  }

  /** A button that is a whole move. */
  protected moveButton(
    move: string,
    look: string,
    content: unknown,
    press = () => this.host.play(move),
  ): TemplateResult {
    return html`<button class="${look} ${areSame([move], this.#moves) ? 'on-show' : ''}" data-move=${move} @click=${press}
      @pointermove=${(event: PointerEvent) => event.pointerType === 'mouse' && this.weigh(move)}
      @focus=${(event: FocusEvent) => (event.target as Element).matches(':focus-visible') && this.weigh(move)}>${content}${badges(this.board, move)}</button>`;
  }

  /** Redraws when the work is done. The engine fails only when it is gone, which the shell reports. */
  protected redrawAfter(work: Promise<unknown>): Promise<void> {
    return work.then(
      () => this.board.requestUpdate(),
      () => undefined,
    );
  }
}
