import type { Engine } from '../methods.js';
import type { GameRecord, LogEntry } from '../types.js';

/** Each seat's log of one game, so that a move asks the engine for that move alone. */
export class Logbook {
  readonly #pages = new Map<number | null, { moves: string[]; entries: LogEntry[] }>();

  /** The entries before `since` are left as holes, for a reader who has them already. */
  constructor(private readonly since = 0) {}

  async read(engine: Engine, record: GameRecord, seat: number | null): Promise<LogEntry[]> {
    const { moves } = record;
    const page = this.#pages.get(seat) ?? { moves: moves.slice(0, this.since), entries: Array<LogEntry>(this.since) };
    let known = 0;
    while (known < moves.length && moves[known] === page.moves[known]) known++;
    const fresh = known < moves.length ? await engine.log(record, seat, known) : [];
    const entries = page.entries.slice(0, known).concat(fresh);
    this.#pages.set(seat, { moves, entries });
    return entries;
  }
}
