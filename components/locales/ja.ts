// The entry `crossways/locales/ja`: Japanese, model-written.

import { addTranslation } from '../text/language.js';

export default addTranslation('ja', import.meta.glob('./ja/*.ts', { import: 'default', eager: true }));
