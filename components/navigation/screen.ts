import type { Mistake } from '../keeping/entry.js';

export type ScreenKind = 'game' | 'replay' | 'study' | 'editor' | 'lesson' | 'puzzle' | 'practice' | 'table';

/** All that it takes to open a screen again as it was, as JSON. */
export interface Screen {
  kind: ScreenKind;
  game: string;
  /** Of its entry, draft, lesson or puzzle. A record that is not saved has none. */
  id?: string;
  /** What stands for it in the address: a packed game, or a way to a table. */
  link?: string;
  /** How many moves are on show. Absent at the end of a game that is being played. */
  index?: number;
  /** In a tree of variations, the moves of the line on show. */
  line?: string[];
  isReviewing?: boolean;
  /** The right choices made so far in a lesson or a puzzle. */
  choices?: string[][];
  /** The mistakes being practised, if they are those of the screen beneath. */
  mistakes?: readonly Mistake[];
  /** The theme of the puzzles being practised, if they are not mistakes. */
  theme?: string;
  /** The order in which they come, by id. */
  queue?: string[];
  /** Whether a puzzle is the day's. */
  isDaily?: boolean;
}

/** A screen that is open. */
export interface OpenScreen {
  /** How it stands now. */
  screen(): Screen;
  /** Whether what it shows has since been changed on another page. */
  isStale?(): boolean;
  /** Called when it leaves the top of the stack, or is opened beneath it. */
  close?(): void;
}
