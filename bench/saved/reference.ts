// `npm run bench:browsers -- --reference` writes the file.

import report from '../reference.json';
import { summarise, type SavedRun } from './run.js';

export const REFERENCE: SavedRun = summarise(report);
