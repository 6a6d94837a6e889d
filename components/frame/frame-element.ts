import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { noteAt } from '../../src/referee/meta.js';
import { shownStatus, type Snapshot } from '../../src/referee/source.js';
import { button, ICONS } from '../controls.js';
import { loadChunk } from '../loading/chunk.js';
import type { Tool } from '../session/activity.js';
import { liveRegion } from '../session/herald.js';
import { noticeBox } from '../session/notice.js';
import { posterSlot } from '../session/poster.js';
import { SessionElement } from '../session/session-element.js';
import type { Session } from '../session/session.js';
import { stepButton } from '../session/steps.js';
import { banner } from './banner.js';
import type { Dialog } from './dialog.js';
import { fullScreenTool } from './full-screen.js';
import { Headroom } from './headroom.js';
import { LastMoveLine } from './last-move.js';
import { bareStyles, frameStyles } from './styles.js';
import { Toolbar } from './toolbar.js';

/** A whole widget: it lays the parts out, and draws the banner, the toolbar, notices and dialogs around them. */
export abstract class FrameElement extends SessionElement {
  static override styles = frameStyles;

  readonly #toolbar = new Toolbar();
  readonly #lastMove = new LastMoveLine(this);
  readonly #headroom = new Headroom(this);
  #dialog?: Dialog;
  #box?: typeof import('./dialog-box.js');
  /** Whether the player has opened or closed the move list, which a phone shows only when it is wanted. */
  #listsMoves?: boolean;

  /** @internal It takes the place of any that is open. */
  openDialog(dialog: Dialog): void {
    this.session.attempt(async () => {
      this.#box ??= await loadChunk(() => import('./dialog-box.js'));
      this.#dialog = dialog;
      this.requestUpdate();
    });
  }

  /** @internal */
  closeDialog(): void {
    // Closing it, unlike removing it, gives the focus back to the button that opened it.
    this.renderRoot?.querySelector('dialog')?.close();
    this.#dialog = undefined;
    this.requestUpdate();
  }

  override focus(options?: FocusOptions): void {
    const inDialog = this.renderRoot.querySelector<HTMLElement>('dialog[open] button');
    (inDialog ?? this.querySelector('crossways-board') ?? this.renderRoot.querySelector('crossways-board'))?.focus(
      options,
    );
    if (!this.matches(':focus-within')) super.focus(options);
  }

  /** The widget's own buttons: those to show where there is room, and those for the menu. */
  protected abstract tools(snapshot: Snapshot): { main: Tool[]; more: Tool[] };

  /** Drawn at the top of the panel, after the activity's own. */
  protected panelExtra(): unknown {
    return undefined;
  }

  /** Resolves once the parts inside have drawn what the session now holds. */
  protected async drawn(): Promise<void> {
    await this.updateComplete;
    const parts = this.renderRoot.querySelectorAll<SessionElement>('[exportparts]');
    await Promise.all([...parts].map((part) => part.updateComplete));
  }

  protected override bind(session: Session): (() => void)[] {
    return [...super.bind(session), () => this.closeDialog()];
  }

  protected override render(): TemplateResult {
    const { session } = this;
    const { snapshot, activity, t } = session;
    const isBare = [...session.placed].some((part) => part.localName === 'crossways-board' || this.contains(part));
    const cover = activity?.cover?.();
    this.useStyles(
      this.#headroom.styles,
      activity?.styles,
      this.#box?.dialogStyles,
      this.#dialog?.styles,
      isBare && !cover && bareStyles,
    );
    const isAtSummary = session.reviewer?.isOpen && snapshot?.index === snapshot?.moves.length;
    const redraw = (): void => this.requestUpdate();
    const cause = session.notice?.cause;
    const isDrawn = !!snapshot && session.seen && !(cause instanceof Error && cause.rule === 'error.drawing');
    const head = html`<div class="head row">${snapshot && [banner(session), this.#tools(snapshot)]}</div>`;
    const stage = html`<div class="stage">
      ${
        cover ??
        (this.#wants('board')
          ? html`<crossways-board part="board" exportparts="table,seat,controls,result,hand-over,button"></crossways-board>`
          : nothing)
      }
      <slot ?hidden=${!isBare || !!cover}></slot>
      ${noticeBox(session)}
    </div>`;
    const usual = (): TemplateResult => html`${head} ${cover ? nothing : this.#lastMove.render(session)}
      ${snapshot || session.notice ? nothing : html`<p class="waiting muted">${t('ui.loading')}</p>`}
      ${stage} ${cover ? nothing : isBare ? activity?.panel?.() : snapshot && this.#panel(snapshot)}`;
    return html`${posterSlot(this, !isDrawn)}<div class="root" @fullscreenchange=${redraw} @toggle=${redraw}>
      <div
        class="frame ${cover ? 'covered' : ''} ${isAtSummary ? 'at-summary' : ''}"
        part="frame"
        role="group"
        aria-label=${snapshot ? t(`${snapshot.view.game}.title`) : nothing}
        lang=${t.tag}
        dir=${t.dir}
      >
        ${activity?.layout?.({ head, stage }) ?? usual()}
        ${this.#dialog && snapshot && this.#box!.dialogBox(this, this.#dialog)}
        ${liveRegion}
      </div>
    </div>`;
  }

  protected override updated(changed: PropertyValues): void {
    const box = this.renderRoot.querySelector('dialog');
    if (box && !box.open && box.isConnected) box.showModal();
    super.updated(changed);
  }

  #wants(part: string): boolean {
    const { seen, snapshot, placed } = this.session;
    return seen && snapshot !== undefined && ![...placed].some(({ localName }) => localName === `crossways-${part}`);
  }

  #tools(snapshot: Snapshot): TemplateResult {
    const { session } = this;
    const { main, more } = this.tools(snapshot);
    const fullScreen = fullScreenTool(this.renderRoot.querySelector<HTMLElement>('.root'));
    const sound = {
      label: 'ui.sound',
      icon: ICONS.sound,
      run: () => session.sound.toggle(),
      checked: session.sound.isOn,
    };
    return this.#toolbar.render(
      session,
      this.renderRoot,
      [...(session.activity!.tools?.() ?? []), ...main],
      [...(session.activity!.menuTools?.() ?? []), ...more, sound, fullScreen],
    );
  }

  #panel(snapshot: Snapshot): TemplateResult {
    const { session } = this;
    const { activity, hints, reviewer, t } = session;
    const own = activity?.panel?.() ?? this.panelExtra();
    const activityPanel = own ? html`<div class="activity">${own}</div>` : nothing;
    if (activity?.standsAlone) return html`<div class="panel alone" part="panel">${activityPanel}</div>`;

    const isReviewing = !!reviewer?.isOpen && this.#wants('review');
    const isHinting = !isReviewing && hints.question !== undefined && this.#wants('hints');
    const isBrowsing = !snapshot.live;
    const hasJustEnded = snapshot.seats.length > 0 && shownStatus(snapshot).turn === null;
    const hasNote = noteAt(snapshot.meta, snapshot.index) !== '';
    const isWorthListing = isBrowsing && (hasNote || (snapshot.moves.length > 0 && !hasJustEnded));
    const isListing = !isReviewing && !isHinting && (this.#listsMoves ?? isWorthListing);
    const toggleList = (): void => {
      this.#listsMoves = isListing && !isBrowsing ? undefined : !isListing;
      if (activity!.hintsRun) activity!.hintsRun = false;
      hints.clear();
    };
    const state = { reviewing: isReviewing, hinting: isHinting, browsing: isBrowsing, listing: isListing };
    const classes = Object.entries(state).flatMap(([name, holds]) => (holds ? [name] : []));
    return html`<div class="panel ${classes.join(' ')}" part="panel">
      ${activityPanel}
      ${this.#wants('hints') && !isReviewing ? html`<crossways-hints part="hints" exportparts="hint,note,button"></crossways-hints>` : nothing}
      <div class="bar-end">
        ${
          this.#wants('review') && (isReviewing || (session.canReview && isBrowsing))
            ? html`<crossways-review part="review" exportparts="graph,verdict,button"></crossways-review>`
            : nothing
        }
        ${isHinting && isBrowsing ? [stepButton(session, 'previous'), stepButton(session, 'next')] : nothing}
        ${this.#wants('moves') && !isReviewing ? button(t('moves.title'), toggleList, { icon: ICONS.list, kind: 'square', pressed: isListing }) : nothing}
      </div>
      ${this.#wants('moves') ? html`<crossways-moves part="moves" exportparts="move,note,button"></crossways-moves>` : nothing}
    </div>`;
  }
}
