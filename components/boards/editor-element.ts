import { property } from 'lit/decorators.js';
import type { CrosswaysError } from '../../src/errors.js';
import type { Engine } from '../../src/methods.js';
import { asFailure } from '../../src/text/english.js';
import type { View } from '../../src/types.js';
import { StyledElement } from '../styled-element.js';
import type { Translate } from './contract.js';

/** The detail of `crossways-edit`: the position as it now stands, and what is impossible about it. */
export interface EditDetail<V extends View = View> {
  view: V;
  problem?: CrosswaysError;
}

/**
 * Where someone at a real table taps in a position, its players and its options. It fills the box that it is given.
 * Its host shows the problem's text, and has the buttons that undo, accept and cancel.
 */
export abstract class EditorElement<V extends View = View> extends StyledElement {
  /** The position being edited, which may be impossible. Set, like `engine` and `t`, before the first drawing. */
  @property({ attribute: false }) view!: V;
  @property({ attribute: false }) engine!: Engine;
  @property({ attribute: false }) t!: Translate;
  /** Why the engine refuses `view`. The editor points at the piece that its `field` names. */
  @property({ attribute: false }) problem?: CrosswaysError;

  /** Whether the problem lies in one of these fields of the view, such as `pawns[1]`, or in a part of one. */
  isAtFault(...fields: string[]): boolean {
    const path = `${this.problem?.field}.`;
    return fields.some((field) => path.startsWith(`${field}.`) || path.startsWith(`${field}[`));
  }

  /** Shows the changed position, has the engine check it, and tells the host. */
  protected async edit(view: V): Promise<void> {
    this.view = view;
    const problem = await this.engine.legalMoves(view).then(() => undefined, asFailure);
    if (view !== this.view) return;
    this.problem = problem;
    this.dispatchEvent(new CustomEvent<EditDetail<V>>('crossways-edit', { detail: { view, problem }, bubbles: true }));
  }
}
