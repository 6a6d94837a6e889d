import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { CrosswaysError } from '../../src/errors.js';
import type { Engine } from '../../src/methods.js';
import { asFailure } from '../../src/text/english.js';
import type { View } from '../../src/types.js';
import { StyledElement } from '../styled-element.js';
import type { Translate } from './contract.js';
import { refusalText, type Concern, type Doubt } from './editing/concern.js';

/** The detail of `crossways-edit`: the position as it now stands, and what is impossible about it. */
export interface EditDetail<V extends View = View> {
  view: V;
  problem?: CrosswaysError;
}

/**
 * Where someone at a real table taps in a position, its players and its options. It fills the box that it is given.
 * Its host shows the text of its `concern`, and has the buttons that undo, accept and cancel.
 */
export abstract class EditorElement<V extends View = View> extends StyledElement {
  /** The position being edited, which may be impossible. Set, like `engine` and `t`, before the first drawing. */
  @property({ attribute: false }) view!: V;
  @property({ attribute: false }) engine!: Engine;
  @property({ attribute: false }) t!: Translate;
  /** Why the engine refuses `view`. The editor points at the piece that its `field` names. */
  @property({ attribute: false }) problem?: CrosswaysError;

  #worded?: { cause: object; t: Translate; concern?: Concern };

  /** What is impossible about the position, or else the first thing that it lacks, or else the first doubt. */
  get concern(): Concern | undefined {
    const { t } = this;
    // A problem outlasts its view until the next has been checked, by when its piece may be gone.
    const cause = this.problem ?? this.view;
    if (this.#worded?.cause !== cause || this.#worded.t !== t)
      this.#worded = { cause, t, concern: this.#findConcern() };
    return this.#worded.concern;
  }

  /** Whether the concern lies in one of these fields of the view, such as `pawns[1]`, or in a part of one. */
  isAtFault(...fields: string[]): boolean {
    const paths = this.concern?.fields.map((path) => `${path}.`) ?? [];
    return paths.some((path) => fields.some((field) => path.startsWith(`${field}.`) || path.startsWith(`${field}[`)));
  }

  /** Turns to the page and the piece that the concern is about. */
  async showConcern(): Promise<void> {
    this.turnTo(this.concern?.fields.at(-1) ?? '');
    await this.updateComplete;
    this.renderRoot.querySelector('.invalid, [aria-invalid]')?.scrollIntoView({ block: 'nearest' });
  }

  /** Opens the page on which the piece at that path is changed. */
  protected turnTo(_field: string): void {}

  /** The most telling first. The view may be one that the engine has yet to check. */
  protected doubtsAbout(_view: V): Doubt[] {
    return [];
  }

  /** What a player calls the piece at that path. */
  protected nameOf(_field: string): string | undefined {
    return undefined;
  }

  /** The sign on a tab or a seat that holds the concern. */
  protected concernMark(isHere: boolean): unknown {
    if (!isHere) return nothing;
    const [sign, label] = this.problem ? ['!', 'editor.impossible'] : ['?', 'editor.doubtful'];
    return html`<b class="concern-mark" role="img" aria-label=${this.t(label)}>${sign}</b>`;
  }

  protected override update(changed: PropertyValues): void {
    this.toggleAttribute('impossible', !!this.problem);
    super.update(changed);
  }

  /** Shows the changed position, has the engine check it, and tells the host. */
  protected async edit(view: V): Promise<void> {
    this.view = view;
    const problem = await this.engine.legalMoves(view).then(() => undefined, asFailure);
    if (view !== this.view) return;
    this.problem = problem;
    this.dispatchEvent(new CustomEvent<EditDetail<V>>('crossways-edit', { detail: { view, problem }, bubbles: true }));
  }

  #findConcern(): Concern | undefined {
    const { view, problem, t } = this;
    if (problem) {
      const { field = '' } = problem;
      return {
        kind: 'impossible',
        text: refusalText(t, problem, this.nameOf(field) ?? t('editor.position')),
        fields: [field],
      };
    }
    const doubts = this.doubtsAbout(view);
    const doubt = doubts.find(({ isNeeded }) => isNeeded) ?? doubts.at(0);
    return (
      doubt && { kind: doubt.isNeeded ? 'needed' : 'doubt', text: t(doubt.code, doubt.figures), fields: doubt.fields }
    );
  }
}
