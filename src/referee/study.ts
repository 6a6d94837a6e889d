import type { GameRecord, View } from '../types.js';
import { playAll, upTo } from './moves.js';
import { Referee, type Opening } from './referee.js';
import type { Ruling } from './snapshot.js';
import type { MoveSource, Snapshot } from './source.js';
import { annotationsOf, childOf, lineFrom, pathTo, readTree, variationStart, writeTree } from './variations.js';
import type { TreeNode } from './variations.js';

/** What a line takes for granted: `view` is the position on show, and `known` is all that follows without a guess. */
export interface Supposition {
  /** `random` after a position whose secrets were dealt by chance; `actual` where the game's own shuffle is followed. */
  deal: 'random' | 'actual';
  view: View;
  /** Undefined if even whose view it is rests on a secret. */
  known?: View;
}

/** A tree of variations. The referee holds the line on show, and `record` is the whole tree. */
export class Study extends Referee {
  root!: TreeNode;
  #whole!: GameRecord;
  #strays: unknown[] = [];
  /** The line on show, from the start to its end. */
  #line: TreeNode[] = [];

  override get record(): GameRecord {
    return this.#whole;
  }

  get line(): GameRecord {
    return this.state.record;
  }

  /** The position on show. */
  get node(): TreeNode {
    return this.#line[Math.min(this.state.index, this.#line.length - 1)];
  }

  override async open(opening: Opening): Promise<this> {
    ({ root: this.root, strays: this.#strays } = readTree(opening.record));
    this.#whole = opening.record;
    this.#line = lineFrom(this.root);
    await super.open({ ...opening, record: this.#lineRecord(this.#line) });
    await this.#replayVariations(this.root);
    return this;
  }

  /** Plays from the position on show. A move that the tree lacks begins a variation. */
  override play(moves: string[], source: MoveSource, basis?: View): Promise<void> {
    return this.change(async () => {
      if (basis && basis !== this.snapshot.view) return;
      // A replay that a script feeds grows at its end.
      const from = this.state.mode === 'study' ? this.node : lineFrom(this.root).at(-1)!;
      const before = upTo(this.#lineRecord(pathTo(from)), from.index);
      const played = (await playAll(this.engine, before, moves)).at(-1)!.moves.slice(from.index);
      const nodes = played.reduce((path, move) => [...path, childOf(path.at(-1)!, move)], [from]).slice(1);
      this.#write();
      await this.#visit(nodes.at(-1)!, source);
      for (const { index } of nodes) this.emit({ type: 'move', entry: this.snapshot.moves[index - 1], source });
    });
  }

  override undo(): Promise<void> {
    return this.goTo((index) => index - 1);
  }

  visit(node: TreeNode): Promise<void> {
    return this.change(() => this.#visit(node));
  }

  /** Makes the variation that holds this position the line from which it branched. */
  promote(node: TreeNode): Promise<void> {
    return this.#edit(node, () => {
      const first = variationStart(node);
      if (first) first.parent!.children = [first, ...first.parent!.children.filter((child) => child !== first)];
    });
  }

  /** Deletes the move that led to this position, with all that follows. The result puts it back. */
  async remove(node: TreeNode): Promise<() => Promise<void>> {
    const parent = node.parent!;
    const place = parent.children.indexOf(node);
    await this.#edit(parent, () => (parent.children = parent.children.filter((child) => child !== node)));
    return () => this.#edit(node, () => parent.children.splice(place, 0, node));
  }

  /** Changes the note or the arrows of a position, and leaves the board as it is. */
  comment(node: TreeNode, changes: Partial<Pick<TreeNode, 'note' | 'marks'>>): Promise<void> {
    return this.change(async () => {
      Object.assign(node, changes);
      this.#write();
      this.annotate(this.#lineRecord(this.#line));
    });
  }

  /** What the position on show takes for granted, if the moves since the last real position turned up a secret. */
  async supposition(): Promise<Supposition | undefined> {
    const { record, index } = this.state;
    const { view } = this.snapshot;
    const fork = pathTo(this.node).find((node) => node.parent && node.parent.children[0] !== node)?.parent;
    if (!record.start && !fork) return undefined;
    const from = record.start ? 0 : fork!.index;
    const deal = record.start ? 'random' : 'actual';
    const base = await this.engine.view(upTo(record, from), record.start ? record.start.seat : view.seat);
    const { legal, view: known } = await this.engine.preview(base, record.moves.slice(from, index));
    if (!legal) return { deal, view };
    const isSame = JSON.stringify({ ...known, seat: view.seat }) === JSON.stringify(view);
    if (isSame) return undefined;
    return { deal, view, known: known.seat === view.seat || known.seat === null ? known : undefined };
  }

  protected override async amend({ snapshot }: Ruling): Promise<Snapshot> {
    for (const { index, seat } of snapshot.moves) this.#line[index + 1].seat = seat;
    return snapshot;
  }

  /** Learns who made each move of each variation. One that does not replay is kept, and refused when it is opened. */
  async #replayVariations(first: TreeNode): Promise<void> {
    for (const variation of lineFrom(first).flatMap((node) => node.children.slice(1))) {
      const line = [...pathTo(variation.parent!), ...lineFrom(variation)];
      const log = await this.engine.log(this.#lineRecord(line), null, variation.index - 1).catch(() => []);
      for (const { index, seat } of log) line[index + 1].seat = seat;
      await this.#replayVariations(variation);
    }
  }

  #edit(shown: TreeNode, edit: () => unknown): Promise<void> {
    return this.change(async () => {
      edit();
      this.#write();
      await this.#visit(shown);
    });
  }

  #write(): void {
    this.#whole = writeTree(this.#whole, this.root, this.#strays);
  }

  #lineRecord(line: TreeNode[]): GameRecord {
    const { notes: _notes, marks: _marks, variations: _variations, ...meta } = this.#whole.meta ?? {};
    return { ...this.#whole, moves: line.slice(1).map((node) => node.move), meta: { ...meta, ...annotationsOf(line) } };
  }

  async #visit(node: TreeNode, source?: MoveSource): Promise<void> {
    const line = [...pathTo(node).slice(0, -1), ...lineFrom(node)];
    const record = this.#lineRecord(line);
    // First, since a variation from a file may hold an illegal move.
    await this.engine.status(record);
    this.#line = line;
    await this.show({ ...this.state, record, index: node.index }, source);
  }
}
