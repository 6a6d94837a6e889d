import { createHash } from 'node:crypto';
import type { Core } from '../../src/methods.js';
import { percent } from '../../bench/figures.js';
import { clearSide, mean, quantile, sum, winInterval } from '../../bench/statistics.js';
import { challengerSeat, type ArenaRecord, type Contest } from './contest.js';

interface Result {
  /** The same for two games just when they have the same deal and the same moves. */
  digest: string;
  core: string | undefined;
  isFromDisk: boolean;
  /** The challenger's share of the win. */
  share: number;
  /** Each seat's share of it. */
  bySeat: number[];
  ending: string;
  moves: number;
  thinking: ArenaRecord['meta']['thinking'];
}

export interface Summary {
  /** The different games. */
  games: number;
  /** Games that repeat another move for move, and are not counted again. */
  repeats: number;
  /** Games that an earlier run played. */
  gamesFromDisk: number;
  /** Games that another build of the core played, in an earlier run. */
  gamesOfOtherCores: number;
  wins: number;
  sharedWins: number;
  losses: number;
  share: number;
  interval: [number, number];
  mark: number;
  /** Which side of the mark the share clearly is on, or null. */
  clear: 'above' | 'below' | null;
  /** Each seat's share of the wins, whoever sat there. */
  bySeat: number[];
  /** Whether some seat's share is clearly not an even one. */
  seatsDiffer: boolean;
  /** How many games ended in each way, by the code of their status's `ending`, the commonest first. */
  endings: Record<string, number>;
  moves: { median: number; ninetieth: number; shortest: number; longest: number };
  idleEndings: number;
  msPerMove: { challenger: number; defender: number };
}

/** Counts whole rounds in order, so that neither short games nor the number of processes sways a result. */
export class Tally {
  private readonly waiting = new Map<number, Result>();
  private readonly results: Result[] = [];
  private readonly rounds: number[] = [];
  private readonly seen = new Set<string>();
  private counted = 0;
  private clear: Summary['clear'] = null;

  constructor(
    private readonly core: Core,
    private readonly contest: Contest,
    private readonly mark: number,
    private readonly stopsEarly: boolean,
  ) {}

  /** Repeats included. */
  get played(): number {
    return this.counted;
  }

  get settled(): boolean {
    return this.stopsEarly && this.clear !== null;
  }

  add(game: number, record: ArenaRecord, isFromDisk: boolean = false): void {
    const { winners, scores, ending } = this.core.status(record);
    const bySeat = scores.map((_, seat) => (winners.includes(seat) ? 1 / winners.length : 0));
    const course = JSON.stringify([record.moves, this.core.view(record, null)]);
    this.waiting.set(game, {
      digest: createHash('sha256').update(course).digest('base64'),
      core: record.meta.core,
      isFromDisk,
      share: bySeat[challengerSeat(this.contest, game)],
      bySeat,
      ending: ending!.code,
      moves: record.moves.length,
      thinking: record.meta.thinking,
    });
    while (!this.settled && this.countNextRound());
  }

  private countNextRound(): boolean {
    const round = Array.from({ length: this.contest.players }, (_, seat) => this.waiting.get(this.counted + seat));
    if (!round.every((result) => result !== undefined)) return false;
    this.counted += round.length;
    const before = this.results.length;
    for (const result of round) {
      if (this.seen.has(result.digest)) continue;
      this.seen.add(result.digest);
      // A game that the challenger played from both sides is neither won nor lost.
      const share = mean(round.filter(({ digest }) => digest === result.digest).map((twin) => twin.share));
      this.results.push({ ...result, share });
    }
    if (this.results.length === before) return true;
    this.rounds.push(mean(round.map(({ share }) => share)));
    this.clear = clearSide(this.rounds, this.mark) ?? null;
    return true;
  }

  summary(): Summary {
    const { results } = this;
    const count = (test: (result: Result) => boolean): number => results.filter(test).length;
    const lengths = results.map(({ moves }) => moves);
    const pace = (side: number): number =>
      sum(results.map(({ thinking }) => thinking[side].ms)) / sum(results.map(({ thinking }) => thinking[side].moves));
    const { players } = this.contest;
    const seatShares = Array.from({ length: players }, (_, seat) => results.map(({ bySeat }) => bySeat[seat]));
    const endings = [...new Set(results.map(({ ending }) => ending))].map(
      (code) => [code, count(({ ending }) => ending === code)] as const,
    );
    return {
      games: results.length,
      repeats: this.counted - results.length,
      gamesFromDisk: count(({ isFromDisk }) => isFromDisk),
      gamesOfOtherCores: count(({ core }) => core !== this.contest.core),
      wins: count(({ share }) => share === 1),
      sharedWins: count(({ share }) => share > 0 && share < 1),
      losses: count(({ share }) => share === 0),
      share: mean(this.rounds),
      interval: winInterval(this.rounds, results.length / this.rounds.length),
      mark: this.mark,
      clear: this.clear,
      bySeat: seatShares.map(mean),
      seatsDiffer: seatShares.some((shares) => clearSide(shares, 1 / players)),
      endings: Object.fromEntries(endings.sort(([, one], [, other]) => other - one)),
      moves: {
        median: quantile(lengths, 0.5),
        ninetieth: Math.round(quantile(lengths, 0.9)),
        shortest: quantile(lengths, 0),
        longest: quantile(lengths, 1),
      },
      idleEndings: count(({ ending }) => ending === `${this.contest.game}.end.idle`),
      msPerMove: { challenger: pace(0), defender: pace(1) },
    };
  }
}

export const describeShare = ({ share, interval: [low, high] }: Summary): string =>
  `${percent(share, 1)} (95% interval ${percent(low, 1)} to ${percent(high, 1)})`;
