// The entry `crossways/locales/fr`: French, model-written.

import { addTranslation } from '../text/language.js';

export default addTranslation('fr', import.meta.glob('./fr/*.ts', { import: 'default', eager: true }));
