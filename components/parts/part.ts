import { css, html, nothing, type CSSResultGroup, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { openPosition } from '../../src/referee/position.js';
import { openReplay } from '../../src/referee/replay.js';
import type { Snapshot, Source } from '../../src/referee/source.js';
import type { GameRecord, View } from '../../src/types.js';
import { liveRegion } from '../session/herald.js';
import { noticeBox, noticeStyles } from '../session/notice.js';
import { pageInput, read } from '../session/page-input.js';
import { SessionElement } from '../session/session-element.js';
import { warningOf, type Session } from '../session/session.js';
import { commonStyles } from '../session/styles.js';

/** A piece of a game's interface. It follows the game around it or named by `for`, or shows a record or a position. */
export abstract class Part extends SessionElement {
  static override styles: CSSResultGroup = [
    commonStyles,
    noticeStyles,
    css`
      .root {
        display: flex;
        flex-direction: column;
        gap: 6px;
        height: 100%;
        max-height: inherit;
      }
      .notice {
        position: static;
      }
    `,
  ];

  /** The id of the game to follow, or of another part. */
  @property() for = '';
  /** A record to show at its last position, where there is no game to follow. */
  @property({ attribute: false }) record?: GameRecord | string;
  /** A view to show, where there is no game to follow. */
  @property({ attribute: false }) position?: View | string;
  /** The address of a record or a view. */
  @property() src = '';

  /** Whichever of `record` and `position` was set last. */
  #given?: object | string;
  #loading?: AbortController;

  protected override leader(): SessionElement | undefined {
    const root = this.getRootNode() as Partial<ShadowRoot>;
    const found = this.for ? root.getElementById?.(this.for) : (this.closest('crossways-game') ?? root.host);
    return found instanceof SessionElement && found !== this ? found : undefined;
  }

  protected override bind(session: Session): (() => void)[] {
    const stops = super.bind(session);
    const leader = this.leader();
    if (leader && this.getRootNode() !== leader.shadowRoot) {
      session.placed.add(this);
      session.notify();
      stops.push(() => session.placed.delete(this) && session.notify());
    } else if (!leader && this.for) {
      // The game may come later in the page.
      const observer = new MutationObserver(() => this.leader() && this.requestUpdate());
      observer.observe(this.getRootNode(), { childList: true, subtree: true, attributeFilter: ['id'] });
      stops.push(() => observer.disconnect());
    }
    return stops;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const given = (changed.has('position') && this.position) || (changed.has('record') && this.record);
    this.#given = given || (this.record || this.position ? this.#given : undefined);
    if ((given || changed.has('src')) && !this.leader()) this.session.attempt(() => this.#load());
  }

  protected override render(): unknown {
    const { session } = this;
    const { snapshot, t } = session;
    return html`<div class="root" lang=${t.tag} dir=${t.dir}>
      ${this.leader() ? nothing : noticeBox(session)} ${snapshot ? this.draw(snapshot, session) : this.placeholder()}
      ${this.getRootNode() === this.leader()?.shadowRoot ? nothing : liveRegion}
    </div>`;
  }

  protected abstract draw(snapshot: Snapshot, session: Session): unknown;

  /** Drawn until there is a snapshot. */
  protected placeholder(): unknown {
    return nothing;
  }

  /** The position of its own record to show first. */
  protected indexIn(record: GameRecord): number {
    return record.moves.length;
  }

  async #load(): Promise<void> {
    const { session } = this;
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    try {
      const input = this.#given ? { text: this.#given } : await pageInput(this, this.src);
      if (!input) return;
      const { record, view, warnings } = await read(session.engine, input, signal);
      const source = await (record ? openReplay(session.engine, record, this.indexIn(record)) : this.#position(view!));
      const present = await session.prepare({ source, notice: warningOf(warnings) });
      // The position that is asked for may have changed meanwhile.
      for (let shown; record && !Object.is(shown, this.indexIn(record));)
        await source.goTo((shown = this.indexIn(record)));
      if (!signal.aborted) present();
    } catch (error) {
      if (!signal.aborted) throw error;
    }
  }

  #position(view: View): Promise<Source> {
    const { engine, dispatch } = this.session;
    return openPosition(engine, view, (moves) => dispatch('crossways-choose', { moves }));
  }
}
