import type { Messages } from '../../src/text/format.js';
import { offerTranslation } from './language.js';

const TRANSLATIONS = import.meta.glob<Messages>('../locales/*/*.ts', { import: 'default' });

/** Lets each catalogue of each of our languages be loaded once it is needed. */
export function offerOwnTranslations(): void {
  for (const [path, load] of Object.entries(TRANSLATIONS)) {
    const [tag, file] = path.split('/').slice(-2);
    offerTranslation(tag, file.replace(/\.ts$/, ''), load);
  }
}
