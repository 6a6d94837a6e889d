import type { Engine } from '../methods.js';
import type { GameRecord } from '../types.js';
import { Referee } from './referee.js';
import type { Source } from './source.js';

/** A record that is only looked at, after that many moves. */
export const openReplay = (engine: Engine, record: GameRecord, index: number): Promise<Source> =>
  new Referee(engine).open({ record, seats: Array<string>(record.players).fill('human'), mode: 'replay', index });
