// The entry `crossways/elements/highway`.

import { define } from '../../define.js';
import '../../entries/shell.js';
import { registerBoard } from '../contract.js';
import { HighwayBoard } from './board.js';
import { highwayKit } from './kit.js';

define(highwayKit.tag, HighwayBoard);
registerBoard(highwayKit);

export { HighwayBoard };
