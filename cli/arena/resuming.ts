// Which folder a contest is played in, and whether the games that are there count.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { counted } from '../../bench/figures.js';
import { hashText } from '../../src/seed.js';
import { UserError } from '../failure.js';
import { tellUser } from '../terminal.js';
import type { Contest } from './contest.js';
import { Folder, gamesIn } from './folder.js';
import { isUsersBot } from './players.js';

const usersBots = ({ challenger, defender }: Contest): string[] => [
  ...new Set([challenger, defender].filter(isUsersBot).map(({ name }) => name)),
];

const doubtOf = (path: string, contest: Contest): string =>
  `${path} holds ${counted(gamesIn(path), 'game')} of ${usersBots(contest).join(' and ')}, which may have changed since`;

/** The contest's last folder that holds games, if any does, and the one after it. */
function usualFolders(contest: Contest): { last?: string; next: string } {
  // Our own bots are more than the core. Once built, this file names the code that it imports by its hashes.
  const program = readFileSync(new URL(import.meta.url), 'utf8');
  const first = join('arena-records', `${contest.game}-${hashText(JSON.stringify(contest) + program).toString(16)}`);
  const pathOf = (run: number): string => (run === 1 ? first : `${first}-${run}`);
  let run = 1;
  while (gamesIn(pathOf(run)) > 0) run++;
  return { last: run > 1 ? pathOf(run - 1) : undefined, next: pathOf(run) };
}

/** The games of a user's bot count only on request, and are never written over. */
export function openFolder(contest: Contest, out: string | undefined, isAskedToResume: boolean): Folder {
  const mayResume = isAskedToResume || usersBots(contest).length === 0;
  if (out !== undefined) {
    const folder = new Folder(out, contest);
    if (mayResume || gamesIn(out) === 0) return folder;
    throw new UserError(`${doubtOf(out, contest)}. Add --resume to count them, or choose another --out.`);
  }
  const { last, next } = usualFolders(contest);
  if (last && mayResume) return new Folder(last, contest);
  if (last) tellUser(`${doubtOf(last, contest)}, so this run starts afresh. --resume goes on with the last run.`);
  else if (isAskedToResume) tellUser('There are no games of this contest, with these bots as they now are, to resume.');
  return new Folder(next, contest);
}

/** For a contest that has stopped short. */
export function describeKept({ path }: Folder, contest: Contest): string {
  const games = gamesIn(path);
  if (games === 0) return 'No game was finished.';
  const flag = usersBots(contest).length > 0 ? ' with --resume' : '';
  return `${path} keeps ${counted(games, 'finished game')}. To go on from there, run the same command${flag}.`;
}
