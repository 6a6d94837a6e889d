import { chooseLanguage } from '../frame/languages.js';
import { ANNOTATED_GAMES } from '../strategy/games.js';
import { TEXTS } from '../strategy/texts.js';
import type { Plan } from './plan.js';

/** A record to show until the site's owner gives one: that of the game's article, if it has one. */
export function exampleOf({ game, kind, lang }: Plan): string {
  const tag = chooseLanguage(lang, document.documentElement.lang);
  const annotate = ANNOTATED_GAMES[game as keyof typeof ANNOTATED_GAMES];
  if (!annotate) return JSON.stringify({ format: 1, game, players: 2, seed: 'example', moves: [] });
  const record = annotate((code) => TEXTS[code as keyof typeof TEXTS][tag]);
  return JSON.stringify(kind === 'article' ? record : { ...record, meta: undefined });
}
