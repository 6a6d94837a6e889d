import { ANALYSIS } from '../../../assembly/search/codes.js';
import type { Position } from '../../binding/position.js';
import { inHalves, type SearchKind, type Split } from '../../search/split.js';

/**
 * With two seats, the bot's own search names the best move, and a shorter one of several lines gives the chances. They
 * all come from that one, unless the game is decided, since only scores of one depth can be compared.
 */
const BEST_AND_FIELD: Split = {
  shares: [1, 0.4],
  merge([[best], field]) {
    const isDecided = best.value === 0 || best.winsIn;
    const winsIn = best.winsIn ?? field.find(({ move }) => move === best.move)?.winsIn;
    return [{ ...best, winsIn, value: isDecided ? best.value : field[0].value }, ...field];
  },
};

export function split(position: Position, search: SearchKind): Split | undefined {
  if (position.setup.players > 2) return inHalves(position, search);
  return search.role === ANALYSIS ? BEST_AND_FIELD : undefined;
}
