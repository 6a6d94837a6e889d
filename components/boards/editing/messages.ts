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
  'editor.doubtful': 'Look again here',
  'editor.position': 'This position',
  'editor.of': '{seat:seat}, {piece}',
  'editor.problem': '{piece}: {problem}.',
  'editor.range': '{piece}: it can only be {min} to {max} here.',
  'editor.wrong': '{piece}: that cannot be right.',
  'editor.show': 'Show',
};
