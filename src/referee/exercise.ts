import type { Engine } from '../methods.js';
import type { GameRecord, Statement, View } from '../types.js';
import { pause } from './pause.js';
import { Referee, type RefereeOptions } from './referee.js';
import type { Ruling } from './snapshot.js';
import type { MoveSource, Snapshot } from './source.js';

/** What a judge makes of the moves that the solver chose. */
export interface Judgement {
  /** `right` plays them and goes on, `solved` plays them and ends, and `wrong` leaves the position as it was. */
  outcome: 'right' | 'solved' | 'wrong';
  /** The other seats' answers to a right move, which are played after it. */
  replies?: string[];
  /** Why. */
  reasons?: Statement[];
  /** How play would go on after a wrong move. */
  refutation?: string[];
}

/** `view` is the solver's. `record` leads to it, and is for judges that replay: a search must use the view. */
export type Judge = (moves: string[], view: View, record: GameRecord) => Promise<Judgement>;

/** A puzzle, a lesson or a second try: it judges a move before it is played. */
export class Exercise extends Referee {
  /** The latest choice. It has no judgement while the judge is at work. */
  attempt?: { moves: string[]; judgement?: Judgement };
  /** How many choices were wrong. */
  misses = 0;
  /** Those that were right. */
  readonly choices: string[][] = [];
  #isCatchingUp = false;

  constructor(
    engine: Engine,
    private readonly judge: Judge,
    pacing?: RefereeOptions,
  ) {
    super(engine, pacing);
  }

  get isSolved(): boolean {
    return this.attempt?.judgement?.outcome === 'solved';
  }

  /** Sets the record's last position to the seat that is to move there. */
  async set(record: GameRecord): Promise<this> {
    const { turn } = await this.engine.status(record);
    const seats = Array.from({ length: record.players }, (_, seat) => (seat === turn ? 'human' : 'remote'));
    return this.open({ record, seats, mode: 'play' });
  }

  /** Makes the choices of an earlier visit again, with no pauses. */
  async catchUp(choices: readonly string[][] = []): Promise<void> {
    this.#isCatchingUp = true;
    for (const moves of choices) await this.play(moves, 'api');
    this.#isCatchingUp = false;
  }

  override play(moves: string[], source: MoveSource, basis?: View): Promise<void> {
    return this.change(async () => {
      const { view } = this.snapshot;
      const { record } = this.state;
      if (this.isSolved || (basis && basis !== view)) return;
      this.#report({ moves });
      const judgement = await this.judge(moves, view, record).catch((error: unknown) => {
        this.#report(undefined);
        throw error;
      });
      if (judgement.outcome === 'wrong') this.misses++;
      else this.choices.push(moves);
      this.#report({ moves, judgement });
      if (judgement.outcome === 'wrong') return;
      await this.append(record, moves, source);
      for (const reply of judgement.replies ?? []) {
        await pause(this.pauseAfter('bot'));
        await this.append(this.state.record, [reply], 'bot');
      }
    });
  }

  protected override pauseAfter(source: MoveSource): number {
    return this.#isCatchingUp ? 0 : super.pauseAfter(source);
  }

  protected override async amend({ snapshot }: Ruling): Promise<Snapshot> {
    const move = snapshot.allows.move && !this.isSolved;
    return { ...snapshot, allows: { move, hints: false, review: [], share: false, study: false, replace: false } };
  }

  #report(attempt: Exercise['attempt']): void {
    this.attempt = attempt;
    this.emit({ type: 'snapshot' });
  }
}
