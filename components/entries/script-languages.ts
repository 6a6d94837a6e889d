// The one-file script holds every language, but runs one only when a widget asks for it.

import { offerTranslation } from '../text/language.js';

for (const [path, load] of Object.entries(import.meta.glob(['../locales/*.ts', '!../locales/en.ts']))) {
  // Every widget uses the shell's catalogue, and a language's entry adds all its texts itself.
  offerTranslation(path.slice('../locales/'.length, -'.ts'.length), 'shell', () => load().then(() => ({})));
}
