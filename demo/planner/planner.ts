import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { state } from 'lit/decorators.js';
import type { Translate } from '../../components/boards/contract.js';
import type { EditDetail } from '../../components/boards/editor-element.js';
import type { ElfenlandEditor } from '../../components/boards/elfenland/editor/editor.js';
import { settled } from '../../components/boards/elfenland/editor/edits.js';
import { EDITOR_TAG } from '../../components/boards/elfenland/editor/index.js';
import { spread } from '../../components/boards/elfenland/words.js';
import { causeText } from '../../components/session/phrases.js';
import { theme } from '../../components/theme.js';
import type { CrosswaysError } from '../../src/errors.js';
import type { ElfenlandView } from '../../src/games/elfenland/types.js';
import { createEngine } from '../../src/index.js';
import type { Engine } from '../../src/methods.js';
import { asFailure } from '../../src/text/english.js';
import { language, onLanguage } from '../frame/page.js';
import { DEVICE } from '../../components/keeping/storage.js';
import {
  advise,
  afterJourney,
  afterPlacement,
  itinerary,
  offerButton,
  summary,
  whyNoOffer,
  type Advice,
  type Offer,
} from './advice.js';
import { plannerTranslator } from './language.js';
import { loadView, VIEW_KEY } from './storage.js';
import { plannerStyles } from './styles.js';

/** The best journey, and the best counter to place, for a game on a real table. It advises the seat to move. */
export class JourneyPlanner extends LitElement {
  static override styles = [theme, plannerStyles];

  readonly #starting = createEngine();
  readonly #editor = document.createElement(EDITOR_TAG) as ElfenlandEditor;
  readonly #past: ElfenlandView[] = [];

  @state() private engine?: Engine;
  @state() private view = loadView();
  @state() private language = language();
  @state() private advice?: Advice;
  /** The placement whose journey is on show. */
  @state() private offer?: Offer;
  @state() private problem?: CrosswaysError;
  @state() private notice?: 'unsaved' | 'followed';

  protected override firstUpdated(): void {
    this.#editor.addEventListener('crossways-edit', (event) =>
      this.#change((event as CustomEvent<EditDetail<ElfenlandView>>).detail.view),
    );
    onLanguage(() => (this.language = language()));
    // Every tab shows the one stored table, so none writes an old one over it. A page that was put aside hears no events.
    addEventListener('storage', ({ key }) => key === VIEW_KEY && this.#followStorage());
    addEventListener('pageshow', ({ persisted }) => persisted && this.#followStorage());
    void this.#advise();
  }

  protected override render(): TemplateResult {
    const t = plannerTranslator(this.language);
    const { advice, engine, problem, view } = this;
    const undo = (): unknown => this.#past.length && this.#show(this.#past.pop()!);
    const editor = Object.assign(this.#editor, { engine, view, t, problem, advice: this.#drawnAdvice() });
    // With no cards at all, the summary asks for them.
    const doubt = !problem && spread(view.seats[view.turn!].hand).length > 0 ? editor.concern?.text : undefined;
    this.lang = this.language;
    return html`<header><h1>${t('title')}</h1><p>${t('page.description')}</p></header>
      <section class="board">
        ${engine ? editor : html`<div></div>`}
        <p class="doubt" role="status">${doubt}</p>
        <div class="status">
          <p class="summary ${problem ? 'wrong' : ''}" role="status" aria-busy=${!problem && advice?.view !== view}>${this.#summary(t)}</p>
          <button class="button undo" aria-disabled=${!this.#past.length} @click=${undo}>${t('undo')}</button>
        </div>
        ${this.notice ? html`<p role="alert">${t(this.notice)}</p>` : nothing}
      </section>
      <div class="side">${advice ? this.#results(t, advice) : nothing}</div>`;
  }

  #change(view: ElfenlandView): void {
    this.#past.push(this.view);
    this.#show(view);
  }

  #show(view: ElfenlandView): void {
    this.view = view;
    this.notice = DEVICE.write(VIEW_KEY, view) ? undefined : 'unsaved';
    void this.#advise();
  }

  #followStorage(): void {
    const view = loadView();
    if (JSON.stringify(view) === JSON.stringify(this.view)) return;
    // However much the other tab does, one Undo returns to this tab's own table.
    if (this.notice !== 'followed') this.#past.push(this.view);
    this.view = view;
    this.notice = 'followed';
    void this.#advise();
  }

  async #advise(): Promise<void> {
    const { view } = this;
    this.offer = undefined;
    try {
      this.engine = await this.#starting;
      const advice = await advise(this.engine, view);
      if (view === this.view) [this.advice, this.problem] = [advice, undefined];
    } catch (error) {
      if (view === this.view) [this.advice, this.problem] = [undefined, asFailure(error)];
    }
  }

  #summary(t: Translate): string {
    const { advice, problem } = this;
    if (!problem) return advice ? summary(t, advice.view, (this.offer ?? advice).journey) : '';
    return problem.code === 'bad-view' ? this.#editor.concern!.text : t('failed', { message: causeText(t, problem) });
  }

  #drawnAdvice(): ElfenlandEditor['advice'] {
    const { advice, offer } = this;
    if (!advice) return { trails: [], suggestions: [] };
    return {
      trails: [{ steps: (offer ?? advice).journey.legs, look: 'hint', numbered: true }],
      suggestions: advice.offers.flatMap((other, index) =>
        other === (offer ?? advice.offers[0])
          ? { sign: index + 1, move: { ...other.placement, piece: other.placement.counter } }
          : [],
      ),
    };
  }

  #results(t: Translate, advice: Advice): TemplateResult {
    const { offer } = this;
    const { view, offers } = advice;
    const { journey } = offer ?? advice;
    const chosen = offer ?? offers.at(0);
    // Advice about an earlier table stays on show until the new one comes, but cannot be followed.
    const follow = (after: ElfenlandView) => (): unknown => view === this.view && this.#change(settled(after));
    return html`<section class="placements" ?hidden=${view.phase !== 'draw' && view.phase !== 'plan'}>
        <h2>${t('placement')}</h2>
        ${whyNoOffer(t, advice)}
        ${offers.map((other) => offerButton(t, advice, other, other === offer, () => (this.offer = other === offer ? undefined : other)))}
        ${chosen ? html`<button class="button place" @click=${follow(afterPlacement(view, chosen.placement))}>${t('place')} (${offers.indexOf(chosen) + 1})</button>` : nothing}
      </section>
      <section class="journey">
        <h2>${t('journey')}</h2>
        <p>${summary(t, view, journey)}</p>
        ${itinerary(t, journey)}
        ${journey.legs.length && !offer ? html`<button class="button travel" @click=${follow(afterJourney(view, journey))}>${t('travel')}</button>` : nothing}
      </section>`;
  }
}
