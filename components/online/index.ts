// Playing online, which loads on demand.

import '../dialogs/index.js';
import { addCatalogue } from '../text/language.js';
import { ONLINE_MESSAGES } from './messages.js';

addCatalogue('online', ONLINE_MESSAGES);

export { friendDialog } from './friend-dialog.js';
export { openTable } from './open-link.js';
export { tableList, tellOfTables } from './table-list.js';
