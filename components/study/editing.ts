import { html, nothing, type TemplateResult } from 'lit';
import { asTexts, namesOf, withMeta } from '../../src/referee/meta.js';
import { openPosition } from '../../src/referee/position.js';
import type { Snapshot, Source } from '../../src/referee/source.js';
import { asFailure } from '../../src/text/english.js';
import type { View } from '../../src/types.js';
import type { EditDetail, EditorElement } from '../boards/editor-element.js';
import { loadBoard } from '../boards/load.js';
import { button, ICONS } from '../controls.js';
import type { Games } from '../game/games.js';
import type { Draft } from '../keeping/drafts.js';
import type { Notes } from '../keeping/notes.js';
import type { Screen } from '../navigation/screen.js';
import type { ScreenActivity, Tool } from '../session/activity.js';
import { studyStyles } from './styles.js';

/** A game's editor, with the buttons that undo, accept and cancel. Each edit is kept as a draft. */
class Editing implements ScreenActivity {
  readonly styles = studyStyles;
  readonly isAside = true;
  /** Each state so far. The last is on show. */
  readonly #history: EditDetail[];
  readonly #editor: EditorElement;
  readonly #notes: Notes;

  /** `source` only names the game and its players, since the editor covers the board. */
  constructor(
    private readonly games: Games,
    readonly source: Source,
    tag: string,
    private readonly key: string,
    first: EditDetail,
  ) {
    const { session } = games;
    this.#notes = session.library.notes;
    this.#history = [first];
    this.#editor = Object.assign(document.createElement(tag) as EditorElement, { engine: session.engine });
    this.#editor.setAttribute('exportparts', 'table,button');
    this.#editor.addEventListener('crossways-edit', (event) => {
      this.#history.push((event as CustomEvent<EditDetail>).detail);
      this.#keep();
    });
  }

  screen(): Screen {
    return { kind: 'editor', game: this.source.snapshot.view.game, id: this.key };
  }

  isUnsaved(): boolean {
    return this.#notes.isHeld(this.key);
  }

  heading(): { title: string } {
    return { title: this.games.session.t('study.edit') };
  }

  tools(): Tool[] {
    return [{ label: 'ui.cancel', icon: ICONS.close, run: () => this.#askToDiscard(), pinned: true }];
  }

  cover(): TemplateResult {
    const { session } = this.games;
    const { t } = session;
    const { view, problem } = this.#history.at(-1)!;
    const undo = (): void => {
      this.#history.pop();
      this.#keep();
    };
    const editor = Object.assign(this.#editor, { t, view, problem });
    const { concern } = editor;
    const isReady = !concern || concern.kind === 'doubt';
    return html`<div class="editing">
      ${editor}
      <div class="editing-bar row wraps">
        <p class=${problem ? 'blunder' : 'doubt'} data-news>${concern?.text ?? nothing}</p>
        ${button(t('study.undo'), undo, { icon: ICONS.undo, disabled: this.#history.length < 2 })}
        ${concern ? button(t('editor.show'), () => session.run(editor.showConcern())) : nothing}
        ${button(t('study.edit.done'), () => session.attempt(() => this.#accept(view)), { kind: 'primary', disabled: !isReady })}
      </div>
    </div>`;
  }

  #keep(): void {
    const { session } = this.games;
    this.#notes.write(this.key, { ...this.#history.at(-1)!.view, names: namesOf(this.source.snapshot.meta) });
    session.library.act();
    session.notify();
  }

  /** The new study takes the place of the one that the editor was opened from. */
  async #accept(start: View): Promise<void> {
    const { games } = this;
    const { navigator } = games.element;
    const beneath = navigator.stack.at(-2);
    const isDone = await navigator.replace(
      async () => {
        const dealt = await games.deal({ start }, []);
        const names = namesOf(this.source.snapshot.meta).slice(0, dealt.players);
        const record = names.some(Boolean) ? withMeta(dealt, { names }) : dealt;
        return games.open({ record, seats: Array<string>(record.players).fill('human'), mode: 'study' });
      },
      beneath ? 2 : 1,
    );
    if (isDone) this.#notes.write(this.key);
    games.session.library.flush();
  }

  #askToDiscard(): void {
    const { element, session } = this.games;
    const discard = (): void => {
      this.#notes.write(this.key);
      session.attempt(() => element.navigator.back(false));
    };
    if (!this.#notes.read(this.key)) return discard();
    element.openDialog({
      title: 'study.edit.discard.title',
      render: () => html`<p role="alert">${session.t('study.edit.discard.text')}</p>
        <div class="actions row">
          ${button(session.t('study.edit.stay'), () => element.closeDialog(), { kind: 'primary' })}
          ${button(session.t('study.edit.discard'), discard, { kind: 'blunder' })}
        </div>`,
    });
  }
}

/** The position on a screen, with nothing that the board only supposes taken as entered. */
export async function editPosition(
  games: Games,
  key: string,
  { view, start, meta }: Snapshot,
): Promise<ScreenActivity> {
  const entered = (start && (await loadBoard(view.game)).asEntered?.(view, start)) ?? view;
  return editDraft(games, { key, view: { ...entered, names: namesOf(meta) } });
}

export async function editDraft(games: Games, { key, view: kept }: Draft): Promise<ScreenActivity> {
  const { names, ...view } = kept;
  const { engine } = games.session;
  const [tag, dealt, problem] = await Promise.all([
    loadBoard(view.game).then((kit) => kit.loadEditor()),
    engine.newGame({ game: view.game }),
    // A draft may have been left while it was impossible.
    engine.legalMoves(view).then(() => undefined, asFailure),
  ]);
  const source = await openPosition(engine, await engine.view(dealt, null), () => {});
  source.snapshot.meta = { names: asTexts(names) };
  return new Editing(games, source, tag, key, { view, problem });
}
