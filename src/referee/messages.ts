import type { Messages } from '../text/format.js';

/** English for what the referee refuses or decides. */
export const REFEREE_MESSAGES: Messages = {
  'error.seat': 'A seat is human, remote, bot:1 to bot:5 or the name of one of bots, not {found}.',
  'error.earlier-position': 'this is an earlier position of a finished game. “Play on from here” goes on from it',
  'error.bot': 'The bot {name} failed: {problem}',
  'result.resigned': '{seats:seat} resigned',
  'result.timed-out': '{seats:seat} ran out of time',
};
