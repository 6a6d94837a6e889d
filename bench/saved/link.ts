// A run in a URL's fragment, which no server sees: `#[<route>?]crossways-bench=<deflated JSON in base64url>&v=1`.

import { pack, unpack } from '../../components/navigation/share-link.js';
import { addFields } from '../../src/records/link.js';
import type { Report } from '../suite/run.js';
import { parseReport, type SavedRun } from './run.js';

const LINK = /[#?&]crossways-bench=([\w-]*)[^&]*(?:&v=?[^&]*)?/;

/** It takes the place of any run that the page's address holds. */
export const linkTo = async (run: SavedRun, page: string): Promise<string> =>
  addFields(page.replace(LINK, ''), { 'crossways-bench': await pack(run) });

export const holdsRun = (address: string): boolean => LINK.test(address);

/** Undefined if the link is damaged. */
export const reportInLink = (address: string): Promise<Partial<Report> | undefined> =>
  unpack(LINK.exec(address)![1]).then(parseReport, () => undefined);
