import { MAX_BYTES } from '../records/check.js';
import { withoutForfeit } from '../records/forfeit.js';
import { failure } from '../text/english.js';
import type { GameRecord, LogEntry, Statement, View } from '../types.js';
import { withMeta } from './meta.js';
import { beginsWith, playAll, upTo } from './moves.js';
import { Referee, type Opening } from './referee.js';
import { sharedSeat } from './secrets.js';
import type { Ruling } from './snapshot.js';
import type { MoveSource, Snapshot } from './source.js';
import { annotationsOf, childOf, furthestAlong, lineFrom, lineThrough, nestingOf, pathTo } from './variations.js';
import { readTree, variationStart, withoutAnnotations, writeTree, type TreeNode } from './variations.js';

/** Less than a record may take, since the players' names are added when it is copied. */
const MAX_STUDY_BYTES = MAX_BYTES - 4096;
const MAX_NESTING = 500;

const bytesOf = (record: GameRecord): number => new TextEncoder().encode(JSON.stringify(record)).length;

/** Refuses an edit after which the record could not be read. One that is past a limit already may still shrink. */
function checkRoom(after: GameRecord, before: GameRecord): void {
  const outgrows = (measure: (record: GameRecord) => number, limit: number): boolean =>
    measure(after) > limit && measure(after) > measure(before);
  if (outgrows(bytesOf, MAX_STUDY_BYTES)) throw failure('too-large', 'record.study-full');
  if (outgrows(({ meta }) => nestingOf(meta), MAX_NESTING))
    throw failure('too-large', 'record.study-deep', { limit: MAX_NESTING });
}

/** What a line takes for granted: `view` is the position on show, and `known` is all that follows without a guess. */
export interface Supposition {
  /** `random` after a position whose secrets were dealt by chance; `actual` where the game's own shuffle is followed. */
  deal: 'random' | 'actual';
  view: View;
  /** Undefined if even whose view it is rests on a secret. */
  known?: View;
}

/** A tree of variations. The referee holds the bare moves of the line on show, and `record` is the whole tree. */
export class Study extends Referee {
  root!: TreeNode;
  #whole!: GameRecord;
  /** The record as it was opened. */
  #given!: GameRecord;
  #strays: unknown[] = [];
  /** The line on show, from the start to its end. */
  #line: TreeNode[] = [];
  /** The positions whose line has been replayed, or has failed to. */
  readonly #replayed = new WeakSet<TreeNode>();
  /** Moves as everyone at this screen may see them. */
  readonly #shownMoves = new WeakMap<TreeNode, string>();
  /** How the main line ends, once `learnAll` has looked. */
  ending?: Statement;

  override get record(): GameRecord {
    return this.#whole;
  }

  get line(): GameRecord {
    return withMeta(this.state.record, annotationsOf(this.#line));
  }

  /** The position on show. */
  get node(): TreeNode {
    return this.#line[Math.min(this.state.index, this.#line.length - 1)];
  }

  /** It opens on the main line, or on as much of `line` as the tree has. */
  override async open({ line = [], ...opening }: Opening): Promise<this> {
    ({ root: this.root, strays: this.#strays } = readTree(opening.record));
    this.#whole = this.#given = opening.record;
    this.#line = lineThrough(furthestAlong(this.root, line));
    return super.open({ ...opening, record: this.#lineRecord(this.#line) });
  }

  /** Plays from the position on show. A move that the tree lacks begins a variation. */
  override play(moves: string[], source: MoveSource, basis?: View): Promise<void> {
    return this.change(async () => {
      if (basis && basis !== this.snapshot.view) return;
      // A replay that a script feeds grows at its end.
      const from = this.state.mode === 'study' ? this.node : lineFrom(this.root).at(-1)!;
      const before = upTo(this.#lineRecord(pathTo(from)), from.index);
      const played = (await playAll(this.engine, before, moves)).at(-1)!.moves.slice(from.index);
      const nodes: TreeNode[] = [];
      const fork = furthestAlong(from, played);
      this.#edit(fork, () => played.forEach((move) => nodes.push(childOf(nodes.at(-1) ?? from, move))));
      await this.#visit(nodes.at(-1)!, source);
      for (const { index } of nodes) this.emit({ type: 'move', entry: this.snapshot.moves[index - 1], source });
    });
  }

  override undo(): Promise<void> {
    return this.goTo((index) => index - 1);
  }

  /** A function is given the position on show once earlier changes are made, so that no quick press is lost. */
  visit(node: TreeNode | ((now: TreeNode) => TreeNode)): Promise<void> {
    return this.change(() => this.#visit(typeof node === 'function' ? node(this.node) : node));
  }

  follow(moves: readonly string[]): Promise<void> {
    return this.visit(() => furthestAlong(this.root, moves));
  }

  /** Makes the variation that holds this position the line from which it branched. */
  promote(node: TreeNode): Promise<void> {
    return this.change(async () => {
      const first = variationStart(node);
      const fork = first?.parent;
      if (fork) this.#edit(fork, () => (fork.children = [first, ...fork.children.filter((child) => child !== first)]));
      await this.#visit(node);
    });
  }

  /** Deletes the move that led to this position, with all that follows. The result puts it back. */
  async remove(node: TreeNode): Promise<() => Promise<void>> {
    const parent = node.parent!;
    const place = parent.children.indexOf(node);
    const others = (): TreeNode[] => parent.children.filter((child) => child !== node);
    const setChildren = (children: () => TreeNode[], shown: TreeNode): Promise<void> =>
      this.change(async () => {
        this.#edit(parent, () => (parent.children = children()));
        await this.#visit(shown);
      });
    await setChildren(others, parent);
    return () => setChildren(() => others().toSpliced(place, 0, node), node);
  }

  /** Changes the note or the arrows of a position, and leaves the board as it is. */
  comment(node: TreeNode, changes: Partial<Pick<TreeNode, 'note' | 'marks'>>): Promise<void> {
    return this.change(async () => {
      this.#edit(node, () => Object.assign(node, changes));
      this.annotate(this.state.record, this.line.meta);
    });
  }

  rename(title: string): Promise<void> {
    return this.change(async () => {
      const whole = withMeta(this.#whole, { title });
      checkRoom(whole, this.#whole);
      this.#whole = whole;
      const record = this.#lineRecord(this.#line);
      this.annotate(record, { ...this.line.meta, title });
    });
  }

  /** Learns who made these moves, which only a replay tells. It says whether there was anything to learn. */
  async learnSeats(nodes: readonly TreeNode[]): Promise<boolean> {
    const isUnknown = (node: TreeNode): boolean => node.seat === undefined && !this.#replayed.has(node);
    const replays = nodes.flatMap((node) => {
      if (!isUnknown(node)) return [];
      const line = lineThrough(node);
      for (const each of line.slice(node.index)) this.#replayed.add(each);
      // A variation that does not replay is kept, and refused when it is opened.
      const seat = sharedSeat({ ...this.state, status: this.snapshot.status });
      return this.engine.log(this.#lineRecord(line), seat, node.index - 1).then(
        (log) => this.#learn(line, log),
        () => {},
      );
    });
    return (await Promise.all(replays)).length > 0;
  }

  /** Replays every line, for a reader who sees them all at once. */
  async learnAll(): Promise<void> {
    const nodes = [this.root];
    for (const node of nodes) nodes.push(...node.children);
    await this.learnSeats(nodes.slice(1));
    this.ending = (await this.engine.status(this.#lineRecord(lineFrom(this.root)))).ending;
  }

  /** The move that led to a position, without its secrets once its line has been replayed. */
  shownMove(node: TreeNode): string {
    return this.#shownMoves.get(node) ?? node.move;
  }

  /** What the position on show takes for granted, if the moves since the last real position turned up a secret. */
  async supposition(): Promise<Supposition | undefined> {
    const { record, index } = this.state;
    const { view, start } = this.snapshot;
    const fork = pathTo(this.node).find((node) => node.parent && node.parent.children[0] !== node)?.parent;
    if (!start && !fork) return undefined;
    const from = start ? 0 : fork!.index;
    const deal = start ? 'random' : 'actual';
    const base = start ?? (await this.engine.view(upTo(record, from), view.seat));
    const { legal, view: known } = await this.engine.preview(base, record.moves.slice(from, index));
    if (!legal) return { deal, view };
    const isSame = JSON.stringify({ ...known, seat: view.seat }) === JSON.stringify(view);
    if (isSame) return undefined;
    return { deal, view, known: known.seat === view.seat || known.seat === null ? known : undefined };
  }

  protected override async amend({ snapshot }: Ruling): Promise<Snapshot> {
    this.#learn(this.#line, snapshot.moves);
    return { ...snapshot, meta: { ...snapshot.meta, ...annotationsOf(this.#line) } };
  }

  #learn(line: TreeNode[], log: readonly LogEntry[]): void {
    for (const { index, seat, move } of log) {
      line[index + 1].seat = seat;
      this.#shownMoves.set(line[index + 1], move);
    }
  }

  /** Makes a change to one position and writes the record anew. If that does not fit, the position is put back. */
  #edit(node: TreeNode, edit: () => unknown): void {
    const before = { ...node, children: [...node.children] };
    edit();
    const whole = this.#withOwnResult(writeTree(this.#whole, this.root, this.#strays));
    try {
      checkRoom(whole, this.#whole);
    } catch (error) {
      Object.assign(node, before);
      throw error;
    }
    this.#whole = whole;
  }

  #lineRecord(line: TreeNode[]): GameRecord {
    return this.#withOwnResult({ ...withoutAnnotations(this.#whole), moves: line.slice(1).map((node) => node.move) });
  }

  /** A forfeit belongs to the line that was played, and not to another of the same length. */
  #withOwnResult(record: GameRecord): GameRecord {
    const { meta, moves } = this.#given;
    return meta?.forfeit && beginsWith(record.moves, moves)
      ? withMeta(record, { forfeit: meta.forfeit })
      : withoutForfeit(record);
  }

  async #visit(node: TreeNode, source?: MoveSource): Promise<void> {
    const line = lineThrough(node);
    const record = this.#lineRecord(line);
    // First, since a variation from a file may hold an illegal move.
    await this.engine.status(record);
    this.#line = line;
    await this.show({ ...this.state, record, index: node.index }, source);
  }
}
