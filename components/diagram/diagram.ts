import { css, html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { tidyMove } from '../../src/binding/tidy.js';
import { checkMarks } from '../../src/records/marks.js';
import { marksAt } from '../../src/referee/meta.js';
import type { Snapshot } from '../../src/referee/source.js';
import type { GameRecord } from '../../src/types.js';
import type { Mark } from '../boards/contract.js';
import { Part } from '../parts/part.js';
import { say, statusText } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { startOf } from '../session/settings.js';
import { addCatalogue } from '../text/language.js';
import { DIAGRAM_MESSAGES } from './messages.js';

addCatalogue('diagram', DIAGRAM_MESSAGES);

const MOST_MARKS = 50;

/**
 * One position as a still picture, for articles.
 *
 * @element crossways-diagram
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
        color: inherit;
        break-inside: avoid;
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
  #drawn?: { picture: TemplateResult; marks: Mark[]; problems: string[] };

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

  /** The picture's room is kept from the start, so that the page does not shift as it arrives. */
  protected override placeholder(): unknown {
    return this.session.notice ? nothing : this.#figure();
  }

  protected draw(snapshot: Snapshot, { t, kit }: Session): unknown {
    const { view } = snapshot;
    const { picture, marks = [], problems = [] } = this.#drawn ?? {};
    const sentences = [
      ...marks.map(({ move }) => t('diagram.arrow', { move: kit.describeMove(t, move, view) })),
      ...kit.describePosition(t, view),
    ];
    const label = t('diagram.label', { game: t(`${view.game}.title`), status: statusText(t, snapshot) });
    return html`${problems.map((problem) => html`<p class="notice boxed" part="notice" role="alert">${problem}</p>`)}
      ${this.#figure(picture, label, sentences)}`;
  }

  #figure(picture?: TemplateResult, label?: string, sentences: string[] = []): TemplateResult {
    return html`<figure>
      <div class="picture" part="picture" role=${label ? 'img' : nothing} aria-label=${label ?? nothing}>${picture}</div>
      <ul class="unseen">${sentences.map((sentence) => html`<li>${sentence}</li>`)}</ul>
      ${this.caption ? html`<figcaption part="caption" dir="auto">${this.caption}</figcaption>` : nothing}
    </figure>`;
  }

  async #draw({ view, meta, index }: Snapshot, session: Session, inputs: unknown[]): Promise<void> {
    const { t, engine, kit } = session;
    const typed = (typeof this.marks === 'string' ? this.marks.split(';') : (this.marks ?? []))
      .map((move) => move.trim())
      .filter(Boolean);
    const moves = (typed.length > 0 ? typed : marksAt(meta, index)).slice(0, MOST_MARKS);
    const rules = await checkMarks(moves.map(tidyMove), async (line) => (await engine.preview(view, line)).broken);
    const marks = moves.flatMap((move, place): Mark[] =>
      rules[place] ? [] : [{ move: tidyMove(move), kind: 'arrow' }],
    );
    // A record's own marks were named as it was read.
    const problems = rules.flatMap((rule, place) =>
      rule && typed[place] ? t('diagram.bad-mark', { move: typed[place].slice(0, 60), problem: say(t, rule) }) : [],
    );
    const picture = await (await kit.loadDiagram())({ view, marks, t, engine });
    if (this.#drawing?.inputs !== inputs) return;
    this.#drawn = { picture, marks, problems };
    this.requestUpdate();
    void super.getUpdateComplete().then(() => session.dispatch('crossways-ready', null));
  }
}
