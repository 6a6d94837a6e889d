import type { ReactiveController } from 'lit';
import type { TradewaysChoice, TradewaysChoices, TradewaysView } from '../../../src/games/tradeways/types.js';
import type { Preview, Statement } from '../../../src/types.js';
import type { BoardElement } from '../board-element.js';

/** A passing mouse slides nothing, or the space that it is heading for would move away from it. */
const MOUSE_REST_MS = 260;

/**
 * How firmly a move is on show. A mouse is `passing` over its place, or it or the focus is `resting` there, or has
 * `left` after resting. A move that is `pinned` stays until it is played, cancelled or replaced by a press.
 */
export type Hold = 'passing' | 'resting' | 'left' | 'pinned';

/** The legal moves of a board's view, and the one move that is drawn, named and will be played. */
export class Picker implements ReactiveController {
  choices: TradewaysChoice[] = [];
  /** What the move on show would do, once the engine has said. */
  outcome?: Preview<TradewaysView>;
  /** Why the place that was last pressed is no move. */
  refusal?: Statement;
  private move?: string;
  private hold: Hold = 'left';
  /** The move to go back to when the mouse has passed. */
  private restedOn?: string;
  /** The move last picked here rather than handed down. */
  private reported?: string;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    private readonly board: BoardElement<TradewaysView>,
    private readonly report: (...moves: string[]) => void,
  ) {
    board.addController(this);
  }

  get selected(): TradewaysChoice | undefined {
    return this.find(this.move);
  }

  get isPinned(): boolean {
    return this.hold === 'pinned' && !!this.selected;
  }

  /** The outcome, while the table should show it. */
  get preview(): Preview<TradewaysView> | undefined {
    return this.hold === 'resting' || this.hold === 'pinned' ? this.outcome : undefined;
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  find(move?: string | null): TradewaysChoice | undefined {
    return this.choices.find((choice) => choice.move === move);
  }

  /** Starts on the board's new view. Resolves to whether its moves arrived before the view changed again. */
  async load(): Promise<boolean> {
    const { view, engine, selection } = this.board;
    // A move that was picked in the last position must not come back as this one's selection.
    const isStale = selection.length > 0 && selection[0] === this.reported;
    this.choices = [];
    this.restedOn = this.reported = undefined;
    this.show(undefined, 'left');
    if (isStale) this.report();
    else this.adopt(selection[0]);
    const answer = this.board.choices ?? (await engine.choices(view).catch(() => undefined));
    if (!answer || view !== this.board.view) return false;
    this.choices = (answer as TradewaysChoices).moves;
    return true;
  }

  /** Makes a move from outside the one on show. Gives whether that changed anything. */
  adopt(move?: string): boolean {
    if (move === this.move) return false;
    if (!move) this.restedOn = undefined;
    this.show(move, move === this.restedOn ? 'left' : 'pinned');
    return true;
  }

  pick(move: string | undefined, hold: Hold): void {
    const isNew = move !== this.move;
    this.show(move, hold);
    if (hold === 'passing') this.timer = setTimeout(() => this.pick(move, 'resting'), MOUSE_REST_MS);
    else this.restedOn = hold === 'pinned' ? undefined : move;
    if (!isNew) return;
    this.reported = move;
    this.report(...(move ? [move] : []));
  }

  clear(): void {
    this.pick(undefined, 'left');
  }

  /** The mouse or the focus has gone. The last move that it rested on stays, so that a button can act on it. */
  leave(): void {
    if (this.hold === 'passing' || this.hold === 'resting') this.pick(this.restedOn, 'left');
  }

  /** Has the engine say why a move cannot be played. */
  async refuse(move: string): Promise<void> {
    const answer = await this.ask(move);
    if (this.move) return;
    this.refusal = answer?.broken;
    this.board.requestUpdate();
  }

  private show(move: string | undefined, hold: Hold): void {
    clearTimeout(this.timer);
    const isNew = move !== this.move;
    this.move = move;
    this.hold = hold;
    this.refusal = undefined;
    this.board.requestUpdate();
    if (!isNew) return;
    this.outcome = undefined;
    if (move) void this.foresee(move);
  }

  private async foresee(move: string): Promise<void> {
    const answer = await this.ask(move);
    if (move !== this.move || !answer?.legal) return;
    this.outcome = answer;
    this.board.requestUpdate();
  }

  /** Nothing, if the view has changed meanwhile. */
  private async ask(move: string): Promise<Preview<TradewaysView> | undefined> {
    const { view, engine } = this.board;
    const answer = await engine.preview(view, move).catch(() => undefined);
    return view === this.board.view ? answer : undefined;
  }
}

/** Where a key leads from one move: up and down its column, or to the nearest move of the next column that has any. */
export function neighbour(choices: TradewaysChoice[], from: TradewaysChoice, key: string): TradewaysChoice | undefined {
  const column = choices.filter((choice) => choice.column === from.column).sort((a, b) => a.row - b.row);
  const steps: Record<string, number> = { ArrowUp: 1, ArrowDown: -1, PageUp: 4, PageDown: -4, Home: 999, End: -999 };
  if (key in steps) return column[Math.max(0, Math.min(column.length - 1, column.indexOf(from) + steps[key]))];
  const side = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (!side) return undefined;
  const distance = (choice: TradewaysChoice): number =>
    (choice.column - from.column) * side * 999 + Math.abs(choice.row - from.row);
  const beyond = choices.filter((choice) => (choice.column - from.column) * side > 0);
  return beyond.sort((a, b) => distance(a) - distance(b))[0] ?? from;
}
