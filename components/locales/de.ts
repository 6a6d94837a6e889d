// The entry `crossways/locales/de`: German, model-written.

import { addTranslation } from '../text/language.js';

export default addTranslation('de', import.meta.glob('./de/*.ts', { import: 'default', eager: true }));
