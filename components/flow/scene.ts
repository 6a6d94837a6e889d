// What is on show, and to whom. Every decision about secrets is made here.

import { CATALOGUE } from '../../src/games/catalogue.js';
import type { GameInfo } from '../../src/games/contract.js';
import type { Engine } from '../../src/methods.js';
import type { GameRecord, LogEntry, Status, View } from '../../src/types.js';
import { registeredBoards, type BoardKit } from '../boards/contract.js';
import { fault } from '../text/fault.js';
import type { Logbook } from './logbook.js';

/** A game, and the place in it that people are looking at. */
export interface Sitting {
  record: GameRecord;
  seats: string[];
  /** How many of the record's moves the board shows. */
  cursor: number;
  replay: boolean;
  /** The person who last took the screen. */
  holder: number | null;
  logbook: Logbook;
}

export interface Scene extends Sitting {
  engine: Engine;
  kit: BoardKit;
  info: GameInfo;
  /** At the record's end, wherever the cursor is. */
  status: Status;
  view: View;
  /** The moves before the cursor, as the view's seat saw them. */
  log: LogEntry[];
  /** Every move, as everyone at this screen may see it. */
  moves: LogEntry[];
  /** Whether the game is being played, and the board shows its latest position. */
  live: boolean;
  /** Whether the screen must go to the seat to move before its hand is shown. */
  handOver: boolean;
  /** A person's only move, which plays itself. */
  forced?: string;
}

export const upTo = (record: GameRecord, count: number): GameRecord => ({
  ...record,
  moves: record.moves.slice(0, count),
});

export function kitFor({ game }: GameRecord): BoardKit {
  const kit = registeredBoards().get(game);
  if (!kit) throw fault('bad-option', 'error.no-board', { game });
  return kit;
}

/** The seat of the only person at this screen, if there is just one. */
export function soleHuman({ seats, replay }: Sitting): number | null {
  const seat = seats.indexOf('human');
  return !replay && seat >= 0 && seat === seats.lastIndexOf('human') ? seat : null;
}

/** Whether everyone at this screen may know what that seat knew. */
export function isOpen(scene: Sitting & Pick<Scene, 'info' | 'status'>, seat: number): boolean {
  if (!scene.info.secrets) return true;
  return scene.status.turn === null ? scene.seats[seat] !== 'remote' : seat === soleHuman(scene);
}

export const isPersonsTurn = ({ live, seats, status, handOver, forced }: Scene): boolean =>
  live && seats[status.turn!] === 'human' && !handOver && !forced;

export async function forcedMove(engine: Engine, kit: BoardKit, record: GameRecord): Promise<string | undefined> {
  const moves = kit.playsItself ? await engine.legalMoves(record) : [];
  return moves.length === 1 && kit.playsItself!(moves[0]) ? moves[0] : undefined;
}

/** Asks the engine for all that the elements draw. It throws if the record does not replay. */
export async function stage(engine: Engine, sitting: Sitting): Promise<Scene> {
  const { record, seats, cursor, replay, logbook } = sitting;
  const status = await engine.status(record);
  const kit = kitFor(record);
  const info = CATALOGUE.find(({ id }) => id === record.game)!;
  const sole = soleHuman(sitting);
  const moves = await logbook.read(engine, record, sole);
  const turn = moves[cursor]?.seat ?? status.turn;
  const live = !replay && cursor === moves.length && turn !== null;

  const personMoves = live && seats[turn] === 'human';
  const forced = personMoves ? await forcedMove(engine, kit, record) : undefined;
  const handOver = personMoves && !forced && info.secrets && sole === null && sitting.holder !== turn;
  let { holder } = sitting;
  if (personMoves && !forced) holder = handOver ? null : turn;

  let seat = sole ?? (live ? holder : null);
  if (!live && turn !== null && isOpen({ ...sitting, info, status }, turn)) seat = turn;
  const [view, seen] = await Promise.all([engine.view(upTo(record, cursor), seat), logbook.read(engine, record, seat)]);
  const log = seen.slice(0, cursor);
  return { ...sitting, holder, engine, kit, info, status, view, log, moves, live, handOver, forced };
}
