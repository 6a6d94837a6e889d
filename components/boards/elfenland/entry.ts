// The entry `crossways/elements/elfenland`.

import { define } from '../../define.js';
import '../../entries/shell.js';
import { registerBoard } from '../contract.js';
import { ElfenlandBoard } from './board.js';
import { elfenlandKit } from './kit.js';

define(elfenlandKit.tag, ElfenlandBoard);
registerBoard(elfenlandKit);

export { ElfenlandBoard };
