import type { CrosswaysError } from '../../src/errors.js';
import type { Engine } from '../../src/methods.js';
import type { EventDetails, MoveSource } from '../events.js';
import { translator, type Translator } from '../text/language.js';
import { Adviser } from './adviser.js';
import { Autoplay } from './autoplay.js';
import { asFailure } from '../../src/text/english.js';
import { namesOf } from './meta.js';
import { Reviewer } from './reviewer.js';
import { isPersonsTurn, type Scene } from './scene.js';
import type { Bots } from './settings.js';
import { keepEngine, withEngine } from './shared-engine.js';
import { Table } from './table.js';

export interface Settings {
  hints: boolean;
  bots: Bots;
  seed?: string | number;
  /** Multiplies every pause. */
  pace: number;
  workerUrl: string;
  names: string[];
  lang: string;
}

/** Something to tell the player: an error, or the code of a message. */
export interface Notice {
  cause: CrosswaysError | string;
  action?: { label: string; run(): void };
}

/** One game in progress, with all that the elements which show it share. It draws nothing. */
export class Flow {
  readonly table = new Table(this);
  readonly adviser = new Adviser(this);
  readonly reviewer = new Reviewer(this);
  readonly autoplay = new Autoplay(this);
  /** The parts that the page has placed itself. */
  readonly placed = new Set<Element>();
  settings: Settings = { hints: true, bots: {}, pace: 1, workerUrl: '', names: [], lang: 'en' };
  t: Translator = translator('en');
  notice?: Notice;
  /** Whether the game has ever been looked at. Until then no board is built. */
  seen = false;
  readonly #onlookers = new Set<object>();
  readonly #listeners = new Set<() => void>();
  #releaseEngine?: () => void;

  constructor(readonly emit: <Type extends keyof EventDetails>(type: Type, detail: EventDetails[Type]) => void) {}

  get scene(): Scene | undefined {
    return this.table.scene;
  }

  /** Whether bots may think. */
  get awake(): boolean {
    return this.#releaseEngine !== undefined && this.#onlookers.size > 0;
  }

  /** Whether the board takes a move. */
  get interactive(): boolean {
    return this.reviewer.awaitsMove || (this.scene !== undefined && isPersonsTurn(this.scene) && !this.table.stepping);
  }

  subscribe(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  notify(): void {
    for (const listener of this.#listeners) listener();
  }

  configure(changes: Partial<Settings>): void {
    const before = this.settings;
    this.settings = { ...before, ...changes };
    if (this.#releaseEngine && this.settings.workerUrl !== before.workerUrl) this.attach();
    if (before.hints && !this.settings.hints) this.adviser.clear();
    if ('lang' in changes || String(this.settings.names) !== String(before.names)) this.#translate();
    this.notify();
  }

  attach(): void {
    this.#releaseEngine?.();
    this.#releaseEngine = keepEngine(this.settings.workerUrl);
    if (this.scene) this.attempt(this.table.reconnect());
    this.autoplay.sync();
  }

  detach(): void {
    this.#releaseEngine?.();
    this.#releaseEngine = undefined;
    this.autoplay.sync();
    this.adviser.clear();
    this.reviewer.cancel();
  }

  /** Says whether one of the things that keep the game awake, such as an element on screen, does so now. */
  watch(onlooker: object, watching: boolean): void {
    if (watching) this.#onlookers.add(onlooker);
    else this.#onlookers.delete(onlooker);
    this.autoplay.sync();
    if (watching) this.reveal();
  }

  /** Lets the board be built. */
  reveal(): void {
    if (this.seen) return;
    this.seen = true;
    this.notify();
  }

  withEngine<T>(work: (engine: Engine) => Promise<T>): Promise<T> {
    return withEngine(this.settings.workerUrl, work);
  }

  /** Takes the moves that a person picked on the board or from the hints. */
  choose(moves: string[]): void {
    if (!this.interactive || moves.length === 0) return;
    this.attempt(this.reviewer.trial ? this.reviewer.judge(moves[0]) : this.table.play(moves, 'user', this.scene));
  }

  tell(notice?: Notice): void {
    this.notice = notice;
    this.notify();
  }

  /** Shows an error and reports it to the page. */
  fail(error: unknown, action?: Notice['action']): CrosswaysError {
    const cause = asFailure(error);
    this.tell({ cause, action });
    this.emit('crossways-error', { code: cause.code, message: cause.message });
    return cause;
  }

  /** For work that nobody awaits. */
  attempt(work: Promise<unknown>): void {
    work.catch((error: unknown) => this.fail(error));
  }

  sceneChanged(scene: Scene, before?: Scene, source?: MoveSource): void {
    const isNewGame = scene.logbook !== before?.logbook;
    this.adviser.clear();
    this.adviser.considered = null;
    this.adviser.selection = [];
    if (this.reviewer.trial?.of.index !== scene.cursor) this.reviewer.trial = undefined;
    if (isNewGame) this.#translate();
    if (isNewGame || scene.record.moves !== before.record.moves || scene.replay !== before.replay) {
      if (typeof this.notice?.cause !== 'string') this.notice = undefined;
      this.reviewer.forget();
    }
    if (source) this.autoplay.restAfter(scene, source);
    this.autoplay.sync();
    this.notify();
  }

  #translate(): void {
    const { lang, names } = this.settings;
    const { scene } = this;
    this.t = translator(lang, scene?.kit.messages, scene && names.length === 0 ? namesOf(scene.record) : names);
  }
}
