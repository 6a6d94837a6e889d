import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { infoOf } from '../../src/games/catalogue.js';
import type { Core } from '../../src/methods.js';
import { resolveOptions } from '../../src/records/index.js';
import { decodeFile, parseRecord } from '../../src/records/parse.js';
import type { Options } from '../../src/types.js';
import { fileFault, UserError } from '../failure.js';
import { safeJson, writeWhole } from '../output.js';
import { roundSeed, seedOf, type ArenaRecord, type Contest } from './contest.js';
import { identityOf } from './players.js';

const SETTINGS = 'contest.txt';

const spell = (game: string, options: unknown): string => JSON.stringify(resolveOptions(infoOf(game), options));

const readSettings = (file: string): Contest => JSON.parse(decodeFile(readFileSync(file)));

/** How many games a folder holds, if it is there. */
export function gamesIn(path: string): number {
  try {
    return readdirSync(path).filter((name) => /^game-\d+\.json$/.test(name)).length;
  } catch {
    return 0;
  }
}

/** Every option of the contest in a folder, if that is what `given` means in a record. */
export function optionsBegunWith(path: string, game: string, given: unknown): Options | undefined {
  try {
    const isSame = spell(game, readSettings(join(path, SETTINGS)).options) === spell(game, given);
    return isSame ? resolveOptions(infoOf(game), given) : undefined;
  } catch {
    // There is none, or `Folder` will say what is wrong with it.
    return undefined;
  }
}

/** What must be the same for a contest to resume. The core may differ, so that a folder outlives a release. */
const termsOf = ({ game, players, options, seed, challenger, defender }: Contest): Record<string, unknown> => ({
  game,
  players,
  options: spell(game, options),
  seed,
  challenger: identityOf(challenger),
  defender: identityOf(defender),
});

/** Where a contest keeps its records, one file a game, and from which it resumes. */
export class Folder {
  private readonly firstCore: string;

  constructor(
    readonly path: string,
    private readonly contest: Contest,
  ) {
    const settings = join(path, SETTINGS);
    this.attempt(() => mkdirSync(path, { recursive: true }));
    this.firstCore = contest.core;
    if (existsSync(settings)) this.firstCore = this.readSameContest(settings).core;
    else if (gamesIn(path) > 0) this.refuse('holds games of another contest');
    else writeWhole(settings, `${safeJson(contest, 2)}\n`);
  }

  /** A game that was played before, if its file is there. */
  load(game: number, core: Core): ArenaRecord | undefined {
    const file = this.fileOf(game);
    if (!existsSync(file)) return undefined;
    try {
      const record = parseRecord(decodeFile(readFileSync(file))) as ArenaRecord;
      // Release 0.1.0 gave the round's seed to every game, even of a bot against itself.
      const seeds = [seedOf(this.contest, game), roundSeed(this.contest, game)];
      const whole = seeds.includes(record.seed) && core.status(record).turn === null;
      if (whole && record.meta.thinking.length === 2)
        return { ...record, meta: { core: this.firstCore, ...record.meta } };
    } catch {
      // Whatever is wrong with it, the way out is the same.
    }
    throw new UserError(
      `${file} is not a finished game of this contest. Remove it, and it will be played again.`,
      'bad-record',
    );
  }

  save(game: number, record: ArenaRecord): void {
    writeWhole(this.fileOf(game), `${safeJson(record)}\n`);
  }

  private fileOf(game: number): string {
    return join(this.path, `game-${String(game + 1).padStart(4, '0')}.json`);
  }

  private readSameContest(file: string): Contest {
    let saved: Contest;
    let savedTerms: Record<string, unknown>;
    try {
      saved = readSettings(file);
      savedTerms = termsOf(saved);
    } catch {
      this.refuse(`has a ${SETTINGS} that cannot be read`);
    }
    const changed = Object.entries(termsOf(this.contest)).filter(([key, value]) => value !== savedTerms[key]);
    if (changed.length > 0) this.refuse(`holds a contest that differs in ${changed.map(([key]) => key).join(', ')}`);
    return saved;
  }

  private refuse(cause: string): never {
    throw new UserError(`${this.path} ${cause}. Choose another --out.`);
  }

  private attempt<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (error) {
      throw new UserError(`Cannot write to ${this.path}: ${fileFault(error)}.`, 'unwritable');
    }
  }
}
