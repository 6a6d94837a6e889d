import { loadBoard } from '../boards/load.js';
import type { Session } from '../session/session.js';
import { translator } from '../text/language.js';
import { remembered } from './saved-row.js';

/** Each game's title, which comes with its board. */
export function gameTitles(session: Session): (game: string) => string {
  async function learn(game: string): Promise<string> {
    const kit = await loadBoard(game).catch(() => undefined);
    return kit ? translator(session.settings.lang, kit.messages)(`${game}.title`) : game;
  }
  const titleOf = remembered(learn, () => session.notify());
  return (game) => titleOf(game) ?? '…';
}
