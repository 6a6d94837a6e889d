import type { MoveSource } from '../src/referee/source.js';
import type { Ending } from '../src/types.js';
import type { ChooseDetail } from './boards/contract.js';
import type { ScreenKind } from './navigation/screen.js';

export type { ChooseDetail, MoveSource, ScreenKind };

export interface MoveDetail {
  seat: number;
  /** As everyone at this screen may see it, such as `discard ?`. */
  move: string;
  /** The move's place in the record, from 0. */
  index: number;
  source: MoveSource;
}

export interface EndDetail {
  scores: number[];
  winners: number[];
  /** Why the game ended, and why the winners won. */
  ending: Ending;
}

export interface ErrorDetail {
  code: string;
  /** In English. */
  message: string;
}

export interface PositionDetail {
  /** How many moves led to the position on show. */
  index: number;
}

export interface ScreenDetail {
  kind: ScreenKind;
  game: string;
}

export interface SolvedDetail {
  id: string;
  /** One more than the number of wrong moves. */
  tries: number;
}

export interface EventDetails {
  'crossways-ready': null;
  'crossways-new': null;
  'crossways-move': MoveDetail;
  'crossways-end': EndDetail;
  'crossways-error': ErrorDetail;
  'crossways-choose': ChooseDetail;
  'crossways-position': PositionDetail;
  'crossways-screen': ScreenDetail;
  'crossways-solved': SolvedDetail;
}

export type CrosswaysEventMap = { [Type in keyof EventDetails]: CustomEvent<EventDetails[Type]> };

declare global {
  // The events bubble, so any element, the document and the window can hear them.
  interface GlobalEventHandlersEventMap extends CrosswaysEventMap {}
}
