import type { HighwayChoices, HighwayPillarChoices } from '../../../src/games/highway/types.js';
import type { HighwayBoard } from './board.js';
import { Draft } from './draft.js';
import { ghostOf, type Ghost } from './ghost.js';
import { barsOf, type Bars } from './ways.js';

export interface BuilderEvents {
  select(...moves: string[]): void;
  choose(move: string): void;
}

/** A second press this soon is half of a double press, which the shell cannot tell when both are Enter on the table. */
const DOUBLE_PRESS_MS = 400;

/** Holds the one move on show, from the first tap or hint until it is played, and what the engine says of it. */
export class Builder {
  /** Present while the player may move. */
  draft?: Draft;
  /** The ghost of `move` or, for the moment until that is known, of the move before it. */
  ghost?: Ghost;

  #bars = new Map<HighwayPillarChoices, Bars>();
  /** The legal move that the board and its host both take to be on show. */
  #selected?: string;
  /** The risky move that the player has confirmed once. */
  #insisted?: string;
  #insistedAt = 0;
  #previewing?: Promise<void>;
  /** A move that the engine failed to preview. Asking again would never end. */
  #failed?: string;
  /** Counts positions, so that a late answer is dropped. */
  #round = 0;

  constructor(
    private readonly host: HighwayBoard,
    private readonly events: BuilderEvents,
  ) {}

  get move(): string | undefined {
    return this.draft ? this.draft.move : this.#selected;
  }

  get bars(): Bars {
    return (this.draft?.pillar && this.#bars.get(this.draft.pillar)) ?? {};
  }

  /** Whether the next press plays the move in spite of its warning. */
  get insisting(): boolean {
    return this.#insisted !== undefined && this.#insisted === this.move;
  }

  /** Starts afresh on the host's position. */
  async restart(): Promise<void> {
    const { view, engine, interactive } = this.host;
    const round = ++this.#round;
    this.draft = this.#insisted = this.#failed = undefined;
    if (this.ghost?.before !== view) this.ghost = undefined;
    if (!interactive || view.turn === null) return;
    try {
      const known = this.host.choices as HighwayChoices | undefined;
      if (known) this.#begin(known);
      const choices = known ?? (await engine.choices<HighwayChoices>(view));
      const bars = await Promise.all(choices.pillars.map((pillar) => barsOf(engine, view, pillar)));
      if (round !== this.#round) return;
      this.#bars = new Map(choices.pillars.map((pillar, index) => [pillar, bars[index]]));
      if (!known) this.#begin(choices);
      this.host.requestUpdate();
    } catch {
      // The engine outlives a dead worker by itself, so it is disposed of or beyond repair, which the shell reports.
    }
  }

  /** Puts the host's move on show, in silence. */
  adopt(move: string | undefined): void {
    if (move === this.#selected) return;
    this.#selected = move;
    this.#insisted = undefined;
    this.draft?.adopt(move);
  }

  /** Changes the move as the player asks, and tells the host. */
  edit(change: (draft: Draft) => void): void {
    const { draft } = this;
    if (!draft) return;
    change(draft);
    this.host.requestUpdate();
    if (draft.selected === this.#selected) return;
    this.#selected = draft.selected;
    this.#insisted = undefined;
    this.events.select(...(draft.selected ? [draft.selected] : []));
  }

  /** Plays the selected move, once the engine has weighed it. One that would put the player out takes a second press. */
  async confirm(): Promise<void> {
    const { draft, insisting } = this;
    const move = draft?.selected;
    if (!move || (insisting && performance.now() - this.#insistedAt < DOUBLE_PRESS_MS)) return;
    while (this.refreshGhost()) await this.#previewing;
    if (draft !== this.draft || draft.selected !== move) return;
    if (this.ghost?.risk && this.ghost.risk !== 'last-road' && !insisting) {
      this.#insisted = move;
      this.#insistedAt = performance.now();
      this.host.requestUpdate();
    } else this.play(move);
  }

  play(move: string): void {
    this.events.choose(move);
    this.edit((draft) => draft.clear());
  }

  /** Asks about the move on show, skipping those that the pointer has already left. Gives whether an answer is due. */
  refreshGhost(): boolean {
    const { move } = this;
    if (!move || move === this.#failed || this.host.view.turn === null) this.ghost = undefined;
    else if (move !== this.ghost?.move) this.#previewing ??= this.#preview(move);
    return this.#previewing !== undefined;
  }

  #begin(choices: HighwayChoices): void {
    this.draft = new Draft(choices, this.host.assist);
    this.draft.adopt(this.#selected);
  }

  async #preview(move: string): Promise<void> {
    const { engine, view } = this.host;
    const ghost = await ghostOf(engine, view, move).catch(() => undefined);
    this.#previewing = undefined;
    if (view === this.host.view) {
      // Only a player's own aim is worth showing when it is illegal.
      if (ghost && (ghost.legal || this.draft)) this.ghost = ghost;
      else this.#failed = move;
    }
    this.host.requestUpdate();
  }
}
