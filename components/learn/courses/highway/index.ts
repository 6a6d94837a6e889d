import { addCatalogue } from '../../../text/language.js';
import course from './course.json';
import { LESSON_MESSAGES } from './messages.js';

addCatalogue('highway-lessons', LESSON_MESSAGES);

export default course;
