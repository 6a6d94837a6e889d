// The dialogs of `<crossways-game>`, which load on demand.

import { addCatalogue } from '../text/language.js';
import { DIALOG_MESSAGES } from './messages.js';

addCatalogue('dialogs', DIALOG_MESSAGES);

export { gamesDialog } from './games.js';
export { rulesDialog } from './rules.js';
export { newGameDialog, playOnDialog } from './setup.js';
export { shareDialog } from './share.js';
