import type { Messages } from '../../../src/text/format.js';

/** English that every game's editor shares. */
export const EDITOR_MESSAGES: Messages = {
  'editor.setup': 'Set-up',
  'editor.players': 'Players',
  'editor.turn': 'To move',
  'editor.score': 'Score',
  'editor.clear': 'Clear the table',
  'editor.remove': 'Remove',
  'editor.none': 'None',
  'editor.less': '{label}: less',
  'editor.more': '{label}: more',
  'editor.impossible': 'Impossible here',
};
