import { html, nothing, type TemplateResult } from 'lit';
import { namesOf, titleOf } from '../../src/referee/meta.js';
import type { Opening } from '../../src/referee/referee.js';
import { Study, type Supposition } from '../../src/referee/study.js';
import { variationStart } from '../../src/referee/variations.js';
import type { View } from '../../src/types.js';
import { button, ICONS } from '../controls.js';
import type { DialogHost } from '../frame/dialog.js';
import type { GameActivity, Keeper, Origin } from '../keeping/keeper.js';
import { loadChunk } from '../loading/chunk.js';
import type { Tool } from '../session/activity.js';
import type { Session } from '../session/session.js';
import { addCatalogue } from '../text/language.js';
import { Draft, Editing } from './editing.js';
import { STUDY_MESSAGES } from './messages.js';
import { noteDialog } from './note-dialog.js';
import { studyStyles } from './styles.js';
import { suppositionNote } from './supposition.js';
import { treeList } from './tree-list.js';

addCatalogue('study', STUDY_MESSAGES);

const STUDY_ICONS = {
  note: 'M4 5h16v11H10l-4 4v-4H4ZM8 9h8m-8 3h5',
  arrow: 'M5 19 19 5M9 5h10v10',
  promote: 'M12 20V8m-5 5 5-5 5 5M5 4h14',
  picture: 'M4 5h16v14H4Zm0 11 5-5 4 4 2-2 5 4M16 9v0',
};

/** The study board: a tree of variations with running hints, notes, arrows and an editor. */
class StudyBoard implements GameActivity {
  readonly styles = studyStyles;
  hintsRun = true;
  readonly #session: Session;
  readonly #draft: Draft;
  #editing?: Editing;
  #drawsArrows = false;
  #supposed?: { view: View; supposition?: Supposition };

  constructor(
    readonly source: Study,
    private readonly host: DialogHost,
    private readonly keeper: Keeper,
    private readonly origin: Origin,
  ) {
    this.#session = host.session;
    this.#draft = new Draft(keeper.library.key);
  }

  heading(): { title?: string; detail?: string } {
    const { t } = this.#session;
    const { view, meta } = this.source.snapshot;
    const detail = titleOf(meta) ? undefined : t('study.title', { game: t(`${view.game}.title`) });
    return { title: this.#editing && t('study.edit'), detail };
  }

  tools(): Tool[] {
    const { from } = this.origin;
    if (this.#editing) return [];
    return [
      ...(from ? [{ label: 'study.back', icon: ICONS.undo, run: () => this.keeper.restore(from), pinned: true }] : []),
      { label: 'study.edit', icon: ICONS.edit, run: () => this.#edit(this.source.snapshot.view), pinned: true },
    ];
  }

  cover(): unknown {
    return this.#editing?.render();
  }

  moveList(): unknown {
    return treeList(this.#session, this.source);
  }

  panel(): TemplateResult {
    return html`<div class="stack">
      ${suppositionNote(this.#session, this.#supposition())} ${this.#drawsArrows ? this.#arrowRow() : this.#actions()}
    </div>`;
  }

  intercept(moves: readonly string[]): boolean {
    if (!this.#drawsArrows) return false;
    const { marks } = this.source.node;
    const isDrawn = moves.every((move) => marks.includes(move));
    this.#mark(isDrawn ? marks.filter((move) => !moves.includes(move)) : [...marks, ...moves]);
    return true;
  }

  /** Goes back into the editor, if the page was closed there. */
  shown(): void {
    const draft = this.#draft.read(this.source.record.game);
    if (draft && !this.origin.brought) this.#session.attempt(() => this.#edit(draft));
  }

  #actions(): TemplateResult {
    const session = this.#session;
    const { t } = session;
    const { source, host } = this;
    const { node, snapshot } = source;
    const action = (label: string, icon: string, run: () => unknown, disabled = false): TemplateResult =>
      button(t(label), () => session.attempt(run), { icon, kind: 'square', disabled });
    async function remove(): Promise<void> {
      const putBack = await source.remove(node);
      session.tell({ cause: 'study.deleted', action: { label: 'study.undo', run: putBack }, isNews: true });
    }
    async function publish(): Promise<void> {
      const { publishDialog } = await loadChunk(() => import('./publish-dialog.js'));
      const { names } = session.settings;
      host.openDialog(await publishDialog(host, names.length > 0 ? names : namesOf(snapshot.meta)));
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
    const { t } = this.#session;
    return html`<div class="row">
      <p class="grow muted" role="status">${t('study.arrows.how')}</p>
      ${this.source.node.marks.length > 0 ? button(t('study.arrows.clear'), () => this.#mark([])) : nothing}
      ${button(t('study.edit.done'), () => this.#drawArrows(false), { kind: 'primary' })}
    </div>`;
  }

  #drawArrows(isOn: boolean): void {
    this.#drawsArrows = isOn;
    // The hints' own marks would be taken for the author's.
    if (isOn) this.#session.hints.clear();
    this.#session.notify();
  }

  #mark(marks: string[]): void {
    this.#session.select([]);
    this.#session.run(this.source.comment(this.source.node, { marks }));
  }

  #supposition(): Supposition | undefined {
    const { view } = this.source.snapshot;
    if (this.#supposed?.view !== view) {
      // The old one stays until the new is known, so that the panel does not jump at each step.
      const supposed = (this.#supposed = { view, supposition: this.#supposed?.supposition });
      const keep = (supposition?: Supposition): void => {
        supposed.supposition = supposition;
        this.#session.notify();
      };
      this.#session.run(this.source.supposition().then(keep));
    }
    return this.#supposed.supposition;
  }

  async #edit(view: View): Promise<void> {
    const session = this.#session;
    const tag = await session.kit.loadEditor();
    session.hints.clear();
    this.#editing = new Editing(session, tag, view, this.#draft, (result) => this.#finishEditing(result));
    session.notify();
  }

  async #finishEditing(start?: View): Promise<void> {
    if (start) {
      const record = await this.keeper.deal({ start }, []);
      const seats = Array<string>(record.players).fill('human');
      await this.keeper.put({ record, seats, mode: 'study' }, { brought: true, from: this.origin.from });
    }
    this.#editing = undefined;
    this.#session.notify();
  }
}

/** A study board; or, for a replay, just its tree of variations. */
export async function openStudy(
  host: DialogHost,
  keeper: Keeper,
  opening: Opening,
  origin: Origin,
): Promise<GameActivity> {
  const { session } = host;
  const source = await new Study(session.engine).open(opening);
  if (opening.mode === 'study') return new StudyBoard(source, host, keeper, origin);
  return { source, styles: studyStyles, moveList: () => treeList(session, source) };
}
