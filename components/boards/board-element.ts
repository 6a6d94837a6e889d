import { property } from 'lit/decorators.js';
import type { Engine } from '../../src/methods.js';
import type { Hint, LogEntry, Statement, View } from '../../src/types.js';
import { StyledElement } from '../styled-element.js';
import type { ChooseDetail, Mark, Translate } from './contract.js';

/**
 * A game's whole play area: the table, the seats and the controls for making a move. It draws a view, asks the engine
 * what is legal, and fills the box that it is given without ever changing that box's size.
 */
export abstract class BoardElement<V extends View = View> extends StyledElement {
  /** Set, like `engine` and `t`, before the board is first drawn. */
  @property({ attribute: false }) view!: V;
  @property({ attribute: false }) engine!: Engine;
  /** The engine's `choices` for `view`, where the host has them already. The board need not then wait for its own. */
  @property({ attribute: false }) choices?: unknown;
  /** Replaced when the language or a name changes. */
  @property({ attribute: false }) t!: Translate;
  /** The moves that led to `view`, as its seat saw them. When it grows by one, the board animates that move. */
  @property({ attribute: false }) log: readonly LogEntry[] = [];
  /** The position that the line began at, if someone entered it. Whatever it does not give is drawn as supposed. */
  @property({ attribute: false }) start?: V;
  /** Those of the log's moves to mark as just made: the others', since the player's last turn. */
  @property({ attribute: false }) recent: readonly LogEntry[] = [];
  /** Whether the recent moves are being shown again, so that the camera follows each. */
  @property({ attribute: false }) replaying = false;
  /** Whether the person at the screen may move now. If so, `view` is that of the seat to move. */
  @property({ attribute: false }) interactive = false;
  /** Whether hints are allowed, so that the board may mark good places of its own accord. */
  @property({ attribute: false }) assist = true;
  /** Finds the first hint for a view. A host may know it already. */
  @property({ attribute: false }) bestHint = async (view: View): Promise<Hint> =>
    (await this.engine.analyse(view, { lines: 1 })).hints[0];
  /** Hints to draw, best first, numbered from 1. */
  @property({ attribute: false }) hints: readonly Hint[] = [];
  /**
   * The move on show, which is the one that the board's confirming button plays. The board reports its own with
   * `select`; when this says another, such as a hint's, the board makes that its own and brings it into view.
   */
  @property({ attribute: false }) selection: readonly string[] = [];
  /** Moves to draw as arrows, whoever is to move. One that cannot be drawn is left out. */
  @property({ attribute: false }) marks: readonly Mark[] = [];
  /** Moves that are not drawn, but whose places must show on a table too large to show whole. */
  @property({ attribute: false }) inSight: readonly string[] = [];
  /** A reason that the player points at. The board lights the pieces that its figures name. */
  @property({ attribute: false }) lit: Statement | null = null;
  /** A word or two under each seat's name, such as "Level 3". */
  @property({ attribute: false }) seatNotes: readonly string[] = [];

  protected get prefersStillness(): boolean {
    return this.ownerDocument.defaultView?.matchMedia('(prefers-reduced-motion: reduce)').matches ?? true;
  }

  /** Asks for these moves to be played. */
  protected choose(...moves: string[]): void {
    this.dispatchEvent(new CustomEvent<ChooseDetail>('crossways-choose', { detail: { moves }, bubbles: true }));
  }

  /** Says which legal moves the player has put on show, or that there are none. */
  protected select(...moves: string[]): void {
    this.dispatchEvent(new CustomEvent<ChooseDetail>('crossways-select', { detail: { moves }, bubbles: true }));
  }
}
