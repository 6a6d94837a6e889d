import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import type { Hint } from '../../src/types.js';
import type { BoardElement } from '../boards/board-element.js';
import type { ChooseDetail } from '../boards/contract.js';
import { focusInside } from '../flow-element.js';
import type { Flow } from '../flow/flow.js';
import { isFault } from '../flow/reviewer.js';
import { isPersonsTurn, soleHuman, type Scene } from '../flow/scene.js';
import { playerText, sayAll, statusText } from '../text/phrases.js';
import { handOverCard, overlayStyles, resultCard } from './overlays.js';
import { Part } from './part.js';

const ANNOUNCEMENTS_KEPT = 6;

/** The old list if nothing in it changed, so that the board is not redrawn for nothing. */
const steady = <T>(old: readonly T[], fresh: readonly T[]): readonly T[] =>
  JSON.stringify(old) === JSON.stringify(fresh) ? old : fresh;

function hintsToDraw({ adviser, reviewer }: Flow): readonly Hint[] {
  const judged = reviewer.current;
  if (adviser.showing || !judged || !isFault(judged) || reviewer.trial) return adviser.hints;
  return [
    {
      move: judged.best,
      value: judged.value + judged.loss,
      line: judged.line,
      reasons: judged.reasons,
      idea: judged.idea,
    },
  ];
}

function selectionOf({ adviser }: Flow, { kit, view }: Scene): string[] {
  const hint = adviser.shown[adviser.pointed ?? -1];
  return hint ? (kit.movesOf?.(hint, view) ?? [hint.move]) : adviser.selection;
}

function seatNotes(scene: Scene, { t }: Flow): string[] {
  const you = soleHuman(scene);
  return scene.seats.map((player, seat) => {
    if (seat === you) return t('player.you');
    return player === 'human' || scene.replay ? '' : playerText(t, player);
  });
}

/**
 * A game's board, with its position and moves spoken for screen readers.
 *
 * @element crossways-board
 * @csspart table - The playing surface.
 * @csspart seat - A player's card.
 * @csspart controls - The controls for making a move.
 * @csspart result - The card that ends a game.
 * @csspart hand-over - The screen between two people's turns.
 * @csspart button - A button on those cards.
 */
export class CrosswaysBoard extends Part {
  static override styles = [
    Part.styles,
    overlayStyles,
    css`
      :host {
        height: 600px;
      }
      [exportparts] {
        flex: 1;
        min-height: 0;
        height: 100%;
        direction: ltr;
        isolation: isolate;
      }
    `,
  ];

  #board?: BoardElement;
  #announced?: Scene;
  /** The moves of the finished game whose result card has been put away. */
  #dismissed?: string[];

  override focus(options?: FocusOptions): void {
    const board = this.#board;
    if (!board || board.inert) return super.focus(options);
    board.focus(options);
    // A board need not have a `focus` of its own.
    if (!board.matches(':focus-within')) focusInside(board, options);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    const result = await super.getUpdateComplete();
    await this.#board?.updateComplete;
    return result;
  }

  protected draw(scene: Scene, flow: Flow): unknown {
    if (!flow.seen) return nothing;
    const { t } = flow;
    const card = this.#card(scene, flow);
    return html`${this.#boardFor(scene, flow, card !== undefined)} ${card}
      <ul class="unseen" aria-label=${t('ui.position')}>
        ${scene.kit.describePosition(t, scene.view).map((sentence) => html`<li>${sentence}</li>`)}
      </ul>
      <div class="unseen" role="log" aria-live="polite"></div>`;
  }

  protected override updated(changed: PropertyValues): void {
    super.updated(changed);
    const { scene, t } = this.flow;
    const log = this.renderRoot.querySelector('[role=log]');
    const before = this.#announced;
    this.#announced = scene;
    if (!log || !scene || !before) return;
    const isSameGame = before.logbook === scene.logbook;
    if (isSameGame && before.cursor === scene.cursor) return;
    if (!isSameGame || scene.cursor < before.cursor) log.replaceChildren();
    const announce = (text: string): void => {
      log.append(Object.assign(document.createElement('p'), { textContent: text }));
      if (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild!.remove();
    };
    const last = scene.moves[scene.cursor - 1];
    if (last) {
      const move = scene.kit.describeMove(t, last.move, scene.view);
      announce(
        [t('status.moved', { seat: last.seat, move }), sayAll(t, last.effects)].filter(Boolean).join(t('ui.separator')),
      );
    }
    if (!last || scene.view.turn === null || isPersonsTurn(scene)) announce(statusText(t, scene));
  }

  #card(scene: Scene, flow: Flow): TemplateResult | undefined {
    if (scene.handOver) return handOverCard(scene, flow);
    const { moves } = scene.record;
    if (scene.status.turn !== null || scene.replay) return undefined;
    if (flow.reviewer.open || scene.cursor < moves.length) this.#dismissed = moves;
    if (moves === this.#dismissed) return undefined;
    return resultCard(scene, flow, () => {
      this.#dismissed = moves;
      this.requestUpdate();
    });
  }

  #boardFor(scene: Scene, flow: Flow, isCovered: boolean): BoardElement {
    if (this.#board?.localName !== scene.kit.tag) this.#board = this.#createBoard(scene.kit.tag);
    const board = this.#board;
    return Object.assign(board, {
      inert: isCovered,
      engine: scene.engine,
      view: scene.view,
      log: scene.log,
      t: flow.t,
      interactive: flow.interactive,
      assist: flow.settings.hints && !flow.reviewer.trial,
      hints: steady(board.hints, hintsToDraw(flow)),
      spotlight: flow.adviser.shown[flow.adviser.pointed ?? -1]?.move ?? null,
      selection: steady(board.selection, selectionOf(flow, scene)),
      seatNotes: steady(board.seatNotes, seatNotes(scene, flow)),
    });
  }

  #createBoard(tag: string): BoardElement {
    const board = document.createElement(tag) as BoardElement;
    board.setAttribute('exportparts', 'table,seat,controls');
    // A finger never leaves the hint that it touched, so its preview ends here.
    board.addEventListener('pointerdown', () => this.flow.adviser.point(null), { capture: true });
    board.addEventListener('crossways-choose', (event) =>
      this.flow.choose((event as CustomEvent<ChooseDetail>).detail.moves),
    );
    board.addEventListener('crossways-select', (event) =>
      this.flow.adviser.consider((event as CustomEvent<ChooseDetail>).detail.moves),
    );
    return board;
  }
}
