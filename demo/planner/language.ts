import { boardMessages } from '../../components/boards/elfenland/messages.js';
import { addTranslation, translator, type Translate } from '../../components/text/language.js';
import { MESSAGES } from '../../src/games/elfenland/messages.js';
import type { Messages } from '../../src/text/format.js';
import type { Tag } from '../frame/languages.js';
import { TEXTS } from './texts.js';

const TRANSLATIONS = import.meta.glob<Messages>(
  '../../components/locales/*/{engine,shell,editor,elfenland-board,elfenland-editor,elfenland-facts}.ts',
  { import: 'default', eager: true },
);

for (const [path, messages] of Object.entries(TRANSLATIONS)) addTranslation(path.split('/').at(-2)!, { messages });

/** Knows the planner's own texts, and the editor's. */
export function plannerTranslator(tag: Tag): Translate {
  const own = Object.entries(TEXTS).map(([code, texts]) => [code, texts[tag]]);
  return translator(tag, { ...MESSAGES, ...boardMessages, ...Object.fromEntries(own) });
}
