import { NOBODY } from '../../assembly/codes.js';
import type { Fact } from '../text/format.js';
import type { Status, View } from '../types.js';
import type { Binding, CoreExports } from './binding.js';
import type { Rules, Setup } from './rules.js';

/** One position of one game. The bytes live here, where they are collected, and are copied in for each request. */
export class Position {
  private constructor(
    readonly binding: Binding,
    readonly game: Rules,
    readonly setup: Setup,
    /** Whose view this came from. Undefined for a whole position, which knows everything. */
    readonly seat: number | null | undefined,
    private readonly bytes: Uint8Array,
  ) {}

  private static take(binding: Binding, game: Rules, setup: Setup, seat?: number | null): Position {
    const bytes = binding.positionBytes(binding.exports.positionSize(binding.handleOf(game.info.id))).slice();
    return new Position(binding, game, setup, seat, bytes);
  }

  static setUp(binding: Binding, game: Rules, setup: Setup, input: number[]): Position {
    binding.request(input).setUp(binding.handleOf(game.info.id), setup.players);
    return Position.take(binding, game, setup);
  }

  static fromView(binding: Binding, game: Rules, setup: Setup, seat: number | null, input: number[]): Position {
    binding.request(input).readView(binding.handleOf(game.info.id), setup.players, seat ?? NOBODY);
    return Position.take(binding, game, setup, seat);
  }

  /** Its game, as the core's functions take it. */
  get handle(): number {
    return this.binding.handleOf(this.game.info.id);
  }

  /** Where a game's own exports find this position after `request`. */
  get address(): number {
    return this.binding.positionAddress;
  }

  /** Copies this position in and begins a request. What the core then does to its copy is not kept. */
  request<Own = object>(input?: ArrayLike<number>): CoreExports & Own {
    this.binding.loadPosition(this.bytes);
    return this.binding.request<Own>(input);
  }

  /** The facts of the last request. */
  facts(): Fact[] {
    return this.binding.facts().map((fact) => this.game.readFact(fact, this.setup));
  }

  clone(): Position {
    return new Position(this.binding, this.game, this.setup, this.seat, this.bytes.slice());
  }

  /** A view's position made whole, by the procedure of docs/records.md. */
  deal(seedWords: number[]): Position {
    this.request(seedWords).deal(this.handle);
    return Position.take(this.binding, this.game, this.setup);
  }

  turn(): number | null {
    this.request().writeStatus(this.handle);
    const turn = this.binding.output().int();
    return turn === NOBODY ? null : turn;
  }

  status(): Status {
    const turn = this.turn();
    const [, winnerBits, ...scores] = this.binding.output().ints(2 + this.setup.players);
    return { turn, scores, winners: [...scores.keys()].filter((seat) => (winnerBits >> seat) & 1) };
  }

  view<V extends View = View>(seat: number | null): V {
    const { game, setup } = this;
    const status = this.status();
    this.request().writeView(this.handle, seat ?? NOBODY);
    const pieces = game.readView(this.binding.output(), setup, seat);
    const { players, options } = setup;
    return { format: 1, game: game.info.id, players, options: { ...options }, seat, ...status, ...pieces } as V;
  }

  moves(): number[] {
    if (this.turn() === null) return [];
    this.request().writeMoves(this.handle);
    const output = this.binding.output();
    return output.rest(() => output.move());
  }

  /** Whether there is no move: the game is over, or the view hides its own seat's pieces, as a preview's may. */
  isStuck(): boolean {
    return this.turn() === null || (this.game.info.secrets && this.moves().length === 0);
  }

  /** Whether the move is legal in this unfinished game. If not, `facts` gives the broken rule. */
  allows(move: number): boolean {
    return this.request().check(this.handle, move) !== 0;
  }

  /** Whether two legal moves are one idea. */
  areAlike(one: number, other: number): boolean {
    return this.request().areAlike(this.handle, one, other) !== 0;
  }

  /** What a legal move would do. */
  effectsOf(move: number): Fact[] {
    this.request().play(this.handle, move);
    return this.facts();
  }

  /** Plays the move in this unfinished game if it is legal. `facts` then gives its effects, or the broken rule. */
  play(move: number): boolean {
    if (!this.request().play(this.handle, move)) return false;
    this.bytes.set(this.binding.positionBytes(this.bytes.length));
    return true;
  }
}
