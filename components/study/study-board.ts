import { html, nothing, type TemplateResult } from 'lit';
import { titleOf } from '../../src/referee/meta.js';
import type { Study, Supposition } from '../../src/referee/study.js';
import { pathTo, variationStart, type TreeNode } from '../../src/referee/variations.js';
import type { View } from '../../src/types.js';
import { button, ICONS } from '../controls.js';
import { GameScreen } from '../game/game-screen.js';
import { newDraftKey } from '../keeping/drafts.js';
import { loadChunk } from '../loading/chunk.js';
import type { Tool } from '../session/activity.js';
import { notePlayedMove } from '../session/presses.js';
import { toggleArrow } from './arrows.js';
import { editPosition } from './editing.js';
import { guessDialog } from './guess-dialog.js';
import { nameDialog, noteDialog } from './note-dialog.js';
import { studyStyles } from './styles.js';
import { suppositionNote } from './supposition.js';
import { rowBeside, treeList } from './tree-list.js';

const STUDY_ICONS = {
  note: 'M4 5h16v11H10l-4 4v-4H4ZM8 9h8m-8 3h5',
  name: 'M4 4h8l9 9-8 8-9-9Zm4.5 4.5v0',
  arrow: 'M5 19 19 5M9 5h10v10',
  promote: 'M12 20V8m-5 5 5-5 5 5M5 4h14',
  picture: 'M4 5h16v14H4Zm0 11 5-5 4 4 2-2 5 4M16 9v0',
};

/** A replay that has variations. */
export class TreeReplay extends GameScreen<Study> {
  readonly styles = studyStyles;

  moveList(): unknown {
    return treeList(this.session, this.source);
  }

  stepRow(by: number): Promise<void> {
    return this.source.visit((now) => rowBeside(this.source.root, now, by));
  }
}

/** The study board: a tree of variations with running hints, notes and arrows. */
export class StudyBoard extends TreeReplay {
  #hintsRun = true;
  #drawsArrows = false;
  #supposed?: { view: View; supposition?: Supposition };
  /** The position that its entry says it was left at. */
  #left?: TreeNode;

  /** No advice comes unasked on pieces that nobody entered. */
  get hintsRun(): boolean {
    const { view, start } = this.source.snapshot;
    const entered = start && this.session.kit.asEntered?.(view, start);
    return this.#hintsRun && (!entered || JSON.stringify(entered) === JSON.stringify(view));
  }

  set hintsRun(isOn: boolean) {
    this.#hintsRun = isOn;
  }

  heading(): { detail?: string } {
    const { t } = this.session;
    const { view, meta } = this.source.snapshot;
    return { detail: titleOf(meta) ? undefined : t('study.title', { game: t(`${view.game}.title`) }) };
  }

  tools(): Tool[] {
    const { games } = this;
    const { navigator } = games.element;
    const back = { label: 'study.back', icon: ICONS.undo, run: () => navigator.back(), pinned: true };
    const edit = (): unknown =>
      navigator.push(() => editPosition(games, newDraftKey(this.library), this.source.snapshot));
    return [
      ...(navigator.stack.length > 1 ? [back] : []),
      { label: 'study.edit', icon: ICONS.edit, run: edit, pinned: true },
    ];
  }

  menuTools(): Tool[] {
    const { element, session } = this.games;
    const hasSecrets = session.kit.describeGuess && this.source.snapshot.view.turn !== null;
    const guess = async (): Promise<unknown> => element.openDialog(await guessDialog(session));
    return [
      ...(hasSecrets ? [{ label: 'study.guess', icon: ICONS.ask, run: guess }] : []),
      { label: 'study.name', icon: STUDY_ICONS.name, run: () => element.openDialog(nameDialog(element, this.source)) },
    ];
  }

  panel(): TemplateResult {
    return html`<div class="stack">
      ${suppositionNote(this.session, this.#supposition())}
      ${this.#drawsArrows ? this.#arrowRow() : this.#actions()}
    </div>`;
  }

  intercept(moves: readonly string[]): boolean {
    if (!this.#drawsArrows) return false;
    const { node, snapshot } = this.source;
    const arrowAt = ([move, ...line]: string[]): string[] =>
      this.session.kit.movesOf?.({ move, line }, snapshot.view) ?? [move];
    this.#mark(toggleArrow(node.marks, moves, arrowAt));
    return true;
  }

  protected override save(): void {
    super.save();
    const { node } = this.source;
    if (!this.saved || node === this.#left) return;
    this.#left = node;
    this.library.amend(this.saved, {
      path: pathTo(node)
        .slice(1)
        .map(({ move }) => move),
    });
  }

  #actions(): TemplateResult {
    const session = this.session;
    const { t } = session;
    const { source } = this;
    const host = this.games.element;
    const { node, snapshot } = source;
    const action = (label: string, icon: string, run: () => unknown, disabled = false): TemplateResult =>
      button(t(label), () => session.attempt(run), { icon, kind: 'square', disabled });
    async function remove(): Promise<void> {
      notePlayedMove();
      // Undo brings back every deletion that its notice has stood for.
      const earlier = session.notice?.cause === 'study.deleted' ? session.notice.action : undefined;
      const putBack = await source.remove(node);
      const run = (): unknown => putBack().then(earlier?.run);
      session.tell({ cause: 'study.deleted', action: { label: 'study.undo', run }, isNews: true });
    }
    async function publish(): Promise<void> {
      const { publishDialog } = await loadChunk(() => import('./publish-dialog.js'));
      host.openDialog(await publishDialog(host));
    }
    return html`<div class="study-actions row" role="group" aria-label=${t('study.actions')}>
      ${action('study.note', STUDY_ICONS.note, () => host.openDialog(noteDialog(host, source)))}
      ${action('study.arrows', STUDY_ICONS.arrow, () => this.#drawArrows(true), snapshot.view.turn === null)}
      ${action('study.promote', STUDY_ICONS.promote, () => source.promote(node), !variationStart(node))}
      ${action('study.delete', ICONS.remove, remove, !node.parent)}
      ${action('study.publish', STUDY_ICONS.picture, publish)}
    </div>`;
  }

  #arrowRow(): TemplateResult {
    const { t } = this.session;
    return html`<div class="row">
      <p class="grow muted" data-news>${t('study.arrows.how')}</p>
      ${this.source.node.marks.length > 0 ? button(t('study.arrows.clear'), () => this.#mark([])) : nothing}
      ${button(t('study.edit.done'), () => this.#drawArrows(false), { kind: 'primary' })}
    </div>`;
  }

  #drawArrows(isOn: boolean): void {
    this.#drawsArrows = isOn;
    // The hints' own marks would be taken for the author's.
    if (isOn) this.session.hints.clear();
    this.session.notify();
  }

  #mark(marks: string[]): void {
    this.session.select([]);
    this.session.run(this.source.comment(this.source.node, { marks }));
  }

  #supposition(): Supposition | undefined {
    const { view } = this.source.snapshot;
    if (this.#supposed?.view !== view) {
      // The old one stays until the new is known, so that the panel does not jump at each step.
      const supposed = (this.#supposed = { view, supposition: this.#supposed?.supposition });
      const keep = (supposition?: Supposition): void => {
        supposed.supposition = supposition;
        this.session.notify();
      };
      this.session.run(this.source.supposition().then(keep));
    }
    return this.#supposed.supposition;
  }
}
