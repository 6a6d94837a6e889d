import type { CSSResult } from 'lit';
import type { Source } from '../../src/referee/source.js';
import type { OpenScreen } from '../navigation/screen.js';
import type { Notice } from './session.js';

/** A button of the toolbar. */
export interface Tool {
  /** A message's code. */
  label: string;
  icon: string;
  run(): unknown;
  disabled?: boolean;
  /** Makes it a switch, and says whether that is on. */
  checked?: boolean;
  /** Stays in view on a phone, where the other tools fold into a menu. */
  pinned?: boolean;
}

export interface Heading {
  seat?: number;
  title?: string;
  detail?: string;
  /** Whether it passes too soon to be worth speaking. */
  isQuiet?: boolean;
}

/** The banner with the toolbar, and the board with any notice. */
export interface FramePieces {
  head: unknown;
  stage: unknown;
}

/** What the widget is doing: a source, with whatever it adds to the frame. A plain game adds nothing. */
export interface Activity {
  source: Source;
  /** Told once, as it first comes on show. */
  notice?: Notice;
  /** For what the functions below draw. */
  styles?: CSSResult;
  /** In place of whose turn it is, and of the game's title. */
  heading?(): Heading;
  /** Put before the widget's own. */
  tools?(): Tool[];
  /** Put before those that are always in the menu. */
  menuTools?(): Tool[];
  /** Drawn in the panel, and always in view. */
  panel?(): unknown;
  /** In place of the move list. */
  moveList?(): unknown;
  /** Goes to the row above or beneath in that list. */
  stepRow?(by: number): Promise<void>;
  /** While it gives something, that is drawn in place of the board and the panel. */
  cover?(): unknown;
  /** Arranges the whole frame, in place of the usual board and panel. */
  layout?(pieces: FramePieces): unknown;
  /** Scrolls the page to the position on show, where that is more than to show the widget. */
  bringIntoView?(): Promise<void>;
  /** On the card that ends a game, in place of "Play again". */
  resultButtons?(): unknown;
  /** A word or two under a seat's name. */
  seatNote?(seat: number): string | undefined;
  /** Sees the moves that a person chooses first. True means that it has taken them, and they are not played. */
  intercept?(moves: readonly string[]): boolean;
  /** More arrows than the record's. */
  marks?(): readonly string[];
  /** Moves whose places the board keeps in sight, without drawing them. */
  inSight?(): readonly string[];
  /** Whether hints come unasked, at every position. */
  hintsRun?: boolean;
  /** Whether it never allows hints, so that their buttons are left out. */
  hidesHints?: boolean;
  /** Whether `panel` says all there is to say: no hints, move list, review or result card. */
  standsAlone?: boolean;
  /** Whether the player has stepped out of the page's game into it. The page's scripts then see only that game. */
  isAside?: boolean;
  /** In place of dealing a new game. */
  restart?(): Promise<void>;
  /** Called once it is on show. */
  shown?(): void;
  /** Called when another activity takes its place. */
  close?(): void;
}

/** An activity that a navigator holds. */
export interface ScreenActivity extends Activity, OpenScreen {
  /** Whether it holds something of the player's that is not stored. */
  isUnsaved?(): boolean;
}
