// Which moves turn up something that was hidden. Nobody may unlearn it, nor learn it without being held to the move.

import type { Engine } from '../methods.js';
import type { GameRecord } from '../types.js';
import { upTo } from './moves.js';
import { hasSecrets } from './secrets.js';

/** Whether the move at that place showed its maker anything that could not be foreseen from their view. */
export async function isDraw(engine: Engine, record: GameRecord, index: number): Promise<boolean> {
  if (!hasSecrets(record.game)) return false;
  const before = upTo(record, index);
  const { turn } = await engine.status(before);
  const foreseen = await engine.preview(await engine.view(before, turn), record.moves[index]);
  return JSON.stringify(foreseen.view) !== JSON.stringify(await engine.view(upTo(record, index + 1), turn));
}

/** Whether people who keep secrets from each other may go back to the position after that many moves. */
export async function mayGoBack(engine: Engine, record: GameRecord, length: number): Promise<boolean> {
  for (let index = length; index < record.moves.length; index++) if (await isDraw(engine, record, index)) return false;
  return true;
}
