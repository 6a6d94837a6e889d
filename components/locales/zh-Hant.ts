// The entry `crossways/locales/zh-Hant`: Traditional Chinese, model-written.

import { addTranslation } from '../text/language.js';

export default addTranslation('zh-Hant', import.meta.glob('./zh-Hant/*.ts', { import: 'default', eager: true }));
