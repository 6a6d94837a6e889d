import { define } from '../../../define.js';
import { addCatalogue } from '../../../text/language.js';
import { ElfenlandEditor } from './editor.js';
import { EDITOR_MESSAGES } from './messages.js';

export const EDITOR_TAG = 'crossways-elfenland-editor';

addCatalogue('elfenland-editor', EDITOR_MESSAGES);
define(EDITOR_TAG, ElfenlandEditor);
