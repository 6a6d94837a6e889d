// The entry `crossways/elements/tradeways`.

import { define } from '../../define.js';
import '../../entries/shell.js';
import { registerBoard } from '../contract.js';
import { TradewaysBoard } from './board.js';
import { tradewaysKit } from './kit.js';

define(tradewaysKit.tag, TradewaysBoard);
registerBoard(tradewaysKit);

export { TradewaysBoard };
