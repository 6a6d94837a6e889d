import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../command.js';
import { fileFault } from '../input.js';
import type { Core } from '../../src/methods.js';
import { decodeFile, parseRecord } from '../../src/records/parse.js';
import { seedOf, type ArenaRecord, type Contest } from './contest.js';

const SETTINGS = 'contest.txt';

/** Where a contest keeps its records, one file a game, and from which it resumes. */
export class Folder {
  constructor(
    readonly path: string,
    private readonly contest: Contest,
  ) {
    const settings = join(path, SETTINGS);
    this.attempt(() => mkdirSync(path, { recursive: true }));
    if (existsSync(settings)) this.checkSameContest(settings);
    else if (readdirSync(path).some((name) => /^game-\d+\.json$/.test(name)))
      this.refuse('holds games of another contest');
    else this.write(settings, JSON.stringify(contest, null, 2));
  }

  /** A game that was played before, if its file is there. */
  load(game: number, core: Core): ArenaRecord | undefined {
    const file = this.fileOf(game);
    if (!existsSync(file)) return undefined;
    try {
      const record = parseRecord(decodeFile(readFileSync(file))) as ArenaRecord;
      const whole = record.seed === seedOf(this.contest, game) && core.status(record).turn === null;
      if (whole && record.meta.thinking.length === 2) return record;
    } catch {
      // Whatever is wrong with it, the way out is the same.
    }
    throw new UserError(
      `${file} is not a finished game of this contest. Remove it, and it will be played again.`,
      'bad-record',
    );
  }

  save(game: number, record: ArenaRecord): void {
    this.write(this.fileOf(game), JSON.stringify(record));
  }

  private fileOf(game: number): string {
    return join(this.path, `game-${String(game + 1).padStart(4, '0')}.json`);
  }

  private checkSameContest(file: string): void {
    let saved: Record<string, unknown> = {};
    try {
      saved = { ...JSON.parse(readFileSync(file, 'utf8')) };
    } catch {
      this.refuse(`has a ${SETTINGS} that cannot be read`);
    }
    const changed = Object.entries(this.contest).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(saved[key]),
    );
    if (changed.length > 0) this.refuse(`holds a contest that differs in ${changed.map(([key]) => key).join(', ')}`);
  }

  private refuse(cause: string): never {
    throw new UserError(`${this.path} ${cause}. Choose another --out.`);
  }

  /** By way of another name, so that an interrupted run leaves no half file. */
  private write(file: string, text: string): void {
    this.attempt(() => {
      writeFileSync(`${file}.part`, `${text}\n`);
      renameSync(`${file}.part`, file);
    });
  }

  private attempt(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw new UserError(`Cannot write to ${this.path}: ${fileFault(error)}.`, 'unwritable');
    }
  }
}
