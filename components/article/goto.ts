import { css, html, nothing, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { tidyMove } from '../../src/binding/tidy.js';
import { SessionElement } from '../session/session-element.js';
import { startOf } from '../session/settings.js';
import { StyledElement } from '../styled-element.js';

/** Only a game has `ready` and `goTo`. */
type Widget = SessionElement & { ready?: Promise<void>; goTo?(index: number): Promise<void> };

/**
 * Words in the page's own prose that show a position in a widget.
 *
 * @element crossways-goto
 * @slot - The words.
 * @csspart link - The words, once there is a widget for them.
 */
export class CrosswaysGoto extends StyledElement {
  static override styles = css`
    [role] {
      text-decoration-line: underline;
      text-decoration-style: dotted;
      text-decoration-thickness: 0.1em;
      text-underline-offset: 0.2em;
      cursor: pointer;
      touch-action: manipulation;
    }
    [role]:is(:hover, :focus-visible) {
      text-decoration-style: solid;
    }
  `;

  /** The id of a game, a diagram or a part. */
  @property() for = '';
  /** A number of moves of the main line, counted from the end if negative, or `last`. */
  @property() at: string | number = 0;
  /** The moves of a variation that goes on from there, separated by semicolons. */
  @property() moves = '';

  #observer?: MutationObserver;

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#observer?.disconnect();
  }

  protected override render(): TemplateResult {
    const isLink = !!this.#target;
    // A `<button>` cannot run on from one line to the next.
    return html`<span part=${isLink ? 'link' : nothing} role=${isLink ? 'button' : nothing} tabindex=${isLink ? 0 : nothing}
      @click=${this.#show} @keydown=${this.#onKey}><slot></slot></span>`;
  }

  protected override updated(): void {
    this.#observer?.disconnect();
    if (this.#target || !this.isConnected) return;
    // The widget may come later in the page.
    this.#observer ??= new MutationObserver(() => this.#target && this.requestUpdate());
    this.#observer.observe(this.getRootNode(), { childList: true, subtree: true, attributeFilter: ['id'] });
  }

  get #target(): Element | undefined {
    const found = (this.getRootNode() as Partial<Document>).getElementById?.(this.for);
    return found?.localName.startsWith('crossways-') ? found : undefined;
  }

  #onKey(event: KeyboardEvent): void {
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    void this.#show();
  }

  async #show(): Promise<void> {
    const target = this.#target;
    if (!target) return;
    await customElements.whenDefined(target.localName);
    if (!(target instanceof SessionElement)) return;
    // A widget tells of its own failures, and is brought into view all the same.
    await this.#goIn(target).catch(() => {});
    if (target.session.activity?.bringIntoView) await target.session.activity.bringIntoView();
    else target.scrollIntoView({ block: 'nearest' });
  }

  async #goIn(widget: Widget): Promise<void> {
    const { session } = widget;
    await widget.ready;
    const { source } = session.activity!;
    const main = source.record?.moves ?? source.snapshot.moves.map(({ move }) => move);
    const index = Math.max(0, startOf(this.at ?? 0, { moves: main }));
    if (!source.follow) return widget.goTo ? widget.goTo(index) : session.goTo(index);
    const variation = (this.moves ?? '').split(';').map(tidyMove).filter(Boolean);
    await source.follow([...main.slice(0, index), ...variation]).catch((error: unknown) => session.fail(error));
  }
}
