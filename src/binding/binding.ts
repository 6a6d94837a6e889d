// The TypeScript end of `assembly/exchange.ts` and `assembly/index.ts`.

import { FACT_WORDS } from '../../assembly/codes.js';

const WORD = 2 ** 32;

/** A fact as the core emits it. */
export interface RawFact {
  code: number;
  figures: number[];
}

export interface CoreExports {
  memory: WebAssembly.Memory;
  inputAddress: WebAssembly.Global;
  outputAddress: WebAssembly.Global;
  factsAddress: WebAssembly.Global;
  positionAddress: WebAssembly.Global;
  exchangeWords: WebAssembly.Global;
  rewind(): void;
  outputLength(): number;
  factCount(): number;
  positionSize(game: number): number;
  setUp(game: number, players: number): void;
  readView(game: number, players: number, seat: number): void;
  writeView(game: number, seat: number): void;
  deal(game: number): void;
  writeStatus(game: number): void;
  writeMoves(game: number): void;
  check(game: number, move: number): number;
  play(game: number, move: number): number;
  areAlike(game: number, one: number, other: number): number;
  startSearch(game: number, room: number, parts: number, lines: number, role: number, moveCount: number): void;
  runSearch(game: number, room: number, iterations: number): number;
  writeLines(game: number, room: number): void;
}

/** The two words that the core's `readMove` takes. */
export const moveWords = (move: number): number[] => [(move % WORD) | 0, Math.floor(move / WORD)];

/** Reads the core's output in order. It is valid until the next request. */
export class Reader {
  private at = 0;

  constructor(
    private readonly words: Int32Array,
    private readonly length: number,
  ) {}

  get done(): boolean {
    return this.at >= this.length;
  }

  int(): number {
    return this.words[this.at++];
  }

  move(): number {
    return (this.int() >>> 0) + this.int() * WORD;
  }

  ints(count: number): number[] {
    return this.list(count, () => this.int());
  }

  list<T>(count: number, readItem: (index: number) => T): T[] {
    const items: T[] = [];
    for (let index = 0; index < count; index++) items.push(readItem(index));
    return items;
  }

  /** Reads items until the output ends. */
  rest<T>(readItem: () => T): T[] {
    const items: T[] = [];
    while (!this.done) items.push(readItem());
    return items;
  }
}

/** One instance of the core. Its memory never grows after start-up, so the arrays over it stay valid. */
export class Binding {
  readonly exports: CoreExports;
  /** Where the core expects the position of a request. */
  readonly positionAddress: number;
  private readonly handles: Record<string, number> = {};
  private readonly bytes: Uint8Array;
  private readonly inputWords: Int32Array;
  private readonly outputWords: Int32Array;
  private readonly factWords: Int32Array;

  constructor(instance: WebAssembly.Instance) {
    const exports = instance.exports as unknown as CoreExports;
    const { buffer } = exports.memory;
    this.exports = exports;
    this.positionAddress = exports.positionAddress.value;
    this.bytes = new Uint8Array(buffer);
    this.inputWords = new Int32Array(buffer, exports.inputAddress.value, exports.exchangeWords.value);
    this.outputWords = new Int32Array(buffer, exports.outputAddress.value, exports.exchangeWords.value);
    this.factWords = new Int32Array(buffer, exports.factsAddress.value);
  }

  /** What the core's functions take as `game`. */
  handleOf(game: string): number {
    return (this.handles[game] ??= (Reflect.get(this.exports, `${game}Game`) as WebAssembly.Global).value);
  }

  /** Begins a request with that input, and gives the exports, typed with a game's own. */
  request<Own = object>(input?: ArrayLike<number>): CoreExports & Own {
    this.exports.rewind();
    if (input) this.inputWords.set(input);
    return this.exports as CoreExports & Own;
  }

  output(): Reader {
    return new Reader(this.outputWords, this.exports.outputLength());
  }

  facts(): RawFact[] {
    const words = new Reader(this.factWords, this.exports.factCount() * FACT_WORDS);
    return words.rest(() => ({ code: words.int(), figures: words.ints(FACT_WORDS - 1) }));
  }

  loadPosition(position: Uint8Array): void {
    this.bytes.set(position, this.positionAddress);
  }

  /** The core's position buffer itself, not a copy. */
  positionBytes(size: number): Uint8Array {
    return this.bytes.subarray(this.positionAddress, this.positionAddress + size);
  }
}
