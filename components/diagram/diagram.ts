import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import type { Snapshot } from '../../src/referee/source.js';
import type { GameRecord } from '../../src/types.js';
import { loadChunk } from '../loading/chunk.js';
import { Part } from '../parts/part.js';
import { posterSlot } from '../session/poster.js';
import type { Session } from '../session/session.js';
import { startOf } from '../session/settings.js';
import { drawFigure, type Figure } from './figure.js';
import type { DiagramImage, ImageOptions } from './image.js';

/**
 * One position as a still picture, for articles.
 *
 * @element crossways-diagram
 * @slot poster - Shown until the picture is drawn, and when it cannot be.
 * @fires {CustomEvent<null>} crossways-ready - The picture has been drawn.
 * @fires {CustomEvent<ErrorDetail>} crossways-error - The record or position could not be shown.
 * @csspart picture - The picture's box.
 * @csspart caption - The caption.
 * @csspart notice - An error or a warning.
 */
export class CrosswaysDiagram extends Part {
  static override styles = [
    Part.styles,
    css`
      :host {
        max-width: 480px;
        break-inside: avoid;
      }
      /* A poster keeps its room, and the figure fills that, so nothing on the page moves. */
      .layers {
        display: grid;
        grid-template: 100% / 100%;
        height: 100%;
      }
      .layers > * {
        grid-area: 1 / 1;
      }
      slot {
        display: block;
        overflow: hidden;
      }
      ::slotted(*) {
        max-width: 100%;
      }
      .replaced,
      .shown + .root figure {
        visibility: hidden;
      }
      :is(.shown, .replaced) + .root .picture {
        aspect-ratio: 16 / 10;
      }
      figure {
        display: flex;
        flex: 1;
        flex-direction: column;
        gap: 6px;
        min-height: 0;
        margin: 0;
      }
      .picture {
        position: relative;
        flex: 1 1 auto;
        min-height: 0;
        aspect-ratio: 16 / 13;
        overflow: hidden;
        border-radius: var(--_radius);
        background: var(--_panel);
        direction: ltr;
        contain: content;
      }
      .picture > svg {
        position: absolute;
        width: 100%;
        height: 100%;
      }
      /* The caption lies on the page's own background, so it takes the page's colour. */
      .root {
        color: inherit;
      }
      .picture,
      .notice {
        color: var(--_text);
      }
      figcaption {
        text-align: center;
        overflow-wrap: anywhere;
      }
      @media print {
        .picture {
          color-scheme: light;
        }
      }
    `,
  ];

  /** The position of a record to show: a number of moves, counted from the end if negative, or `last`. */
  @property() start: string | number = 'last';
  /** Moves to draw as arrows, separated by semicolons. Default: the record's own for that position. */
  @property() marks: string | readonly string[] = '';
  /** Text to show beneath the picture. */
  @property() caption = '';

  #drawing?: { inputs: unknown[]; done: Promise<void> };
  #drawn?: Figure;

  /** @internal The picture as a file, once it has been drawn. */
  async toImage(options: ImageOptions): Promise<DiagramImage> {
    const { toImage } = await loadChunk(() => import('./image.js'));
    return toImage(this.#drawn!, this.session.t.tag, options);
  }

  protected override indexIn(record: GameRecord): number {
    return startOf(this.start ?? 'last', record);
  }

  protected override async getUpdateComplete(): Promise<boolean> {
    await super.getUpdateComplete();
    await this.#drawing?.done.catch(() => {});
    return super.getUpdateComplete();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { session } = this;
    const { snapshot, activity, t } = session;
    if (!snapshot) return;
    const { record } = activity!.source;
    if (changed.has('start') && record && !this.leader()) session.goTo(this.indexIn(record));
    // Also while off screen, since printing would not wait for the engine.
    const inputs = [snapshot.view, t, String(this.marks)];
    if (this.#drawing?.inputs.every((input, place) => input === inputs[place])) return;
    session.attempt(() => (this.#drawing = { inputs, done: this.#draw(snapshot, session, inputs) }).done);
  }

  protected override render(): unknown {
    return html`<div class="layers">${posterSlot(this, !this.#drawn)}${super.render()}</div>`;
  }

  /** The picture's room is kept from the start, so that the page does not shift as it arrives. */
  protected override placeholder(): unknown {
    return this.session.notice ? nothing : this.#figure();
  }

  protected draw(): unknown {
    const { problems = [] } = this.#drawn ?? {};
    return html`${problems.map((problem) => html`<p class="notice boxed" part="notice" role="alert">${problem}</p>`)}
      ${this.#figure(this.#drawn)}`;
  }

  #figure({ picture, label, description = [] }: Partial<Figure> = {}): TemplateResult {
    return html`<figure>
      <div class="picture" part="picture" role=${label ? 'img' : nothing} aria-label=${label ?? nothing}>${picture}</div>
      <ul class="unseen">${description.map((sentence) => html`<li>${sentence}</li>`)}</ul>
      ${this.caption ? html`<figcaption part="caption" dir="auto">${this.caption}</figcaption>` : nothing}
    </figure>`;
  }

  async #draw(snapshot: Snapshot, session: Session, inputs: unknown[]): Promise<void> {
    const figure = await drawFigure(session, snapshot, this.marks);
    if (this.#drawing?.inputs !== inputs) return;
    this.#drawn = figure;
    this.requestUpdate();
    void super.getUpdateComplete().then(() => session.dispatch('crossways-ready', null));
  }
}
