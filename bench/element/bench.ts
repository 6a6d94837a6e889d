import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { SUITES } from '../games/index.js';
import { linkTo } from '../saved/link.js';
import { REFERENCE } from '../saved/reference.js';
import { LONGEST_LABEL, summarise } from '../saved/run.js';
import { messagesIn, type Say } from '../say.js';
import { runBenchmark, SECTIONS, type Report, type Section } from '../suite/run.js';
import { hasFigures, laterTables, searchTable, type ReportTable } from '../suite/tables.js';
import { TEXTS } from '../texts.js';
import { copy, downloadJson } from '../../components/dialogs/files.js';
import { pageAddress } from '../../components/navigation/links.js';
import { PageLook, probeStyles } from '../../components/session/page-look.js';
import { addTranslation, translator } from '../../components/text/language.js';
import { watchLanguage } from '../../components/text/page-language.js';
import { theme } from '../../components/theme.js';
import type { Fact } from '../../src/text/format.js';
import { kernelChart } from './chart.js';
import { describeDevice } from './device.js';
import { scores, waits } from './lead.js';
import { OtherRuns, type ListedRun } from './other-runs.js';
import { styles } from './styles.js';

for (const tag of Object.keys(TEXTS.run)) addTranslation(tag, { bench: messagesIn(tag) });

/** Work that is timed only beside a library has nothing to be drawn against, since the page has no libraries. */
const PAGE_SUITES = SUITES.map((suite) => ({
  ...suite,
  workloads: suite.workloads.filter(({ rivals, isForProgrammers }) => rivals.length > 0 && !isForProgrammers),
}));
const PAGE_SECTIONS = SECTIONS.filter((section) => section !== 'review');

function reportTable({ title, rows: [heading, ...rows], alignment, notes }: ReportTable): TemplateResult {
  return html`<div class="table" part="table" role="group" aria-label=${title} tabindex="0">
    <table>
      <caption>${title}</caption>
      <thead><tr>${heading.map((cell, column) => html`<th class=${alignment[column]}>${cell}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td class=${alignment[column]}>${cell}</td>`)}</tr>`)}</tbody>
    </table>
    <p><small>${notes.join(' ')}</small></p>
  </div>`;
}

/**
 * Runs the benchmark on the visitor's device, when they ask for it.
 *
 * @tag crossways-bench
 * @attr {string} lang - The language. Default: that of the nearest ancestor which has one.
 * @attr {'auto' | 'system' | 'light' | 'dark'} theme
 * @csspart waits - How long a hint takes in each game.
 * @csspart scores - This run's score beside the others.
 * @csspart chart - One kernel's bars.
 * @csspart table - A table of figures.
 */
export class CrosswaysBench extends LitElement {
  static override styles = [theme, probeStyles, styles];

  /** Takes fewer samples, for a rougher answer in about half of the time. */
  @property({ type: Boolean }) quick = false;

  /** What to call the visitor's run. Default: their system and browser. They can change it. */
  @property() label: string | null = '';

  /** Addresses of saved runs, separated by spaces, to set beside the visitor's. */
  @property() results: string | null = '';

  readonly #others = new OtherRuns(this);
  #stopWatching?: () => void;

  @state() private language = 'en';
  @state() private report: Report | undefined;
  @state() private status: Fact | undefined;
  @state() private failure = '';
  @state() private progress = 0;
  @state() private link: { address: string; isCopied: boolean } | undefined;
  @state() private running: AbortController | undefined;

  /** Runs the suite or `only` those sections, in place of any run under way. It rejects if the run is stopped or fails. */
  async run({ only = PAGE_SECTIONS }: { only?: readonly Section[] } = {}): Promise<Report> {
    this.running?.abort();
    const running = (this.running = new AbortController());
    this.failure = '';
    this.link = undefined;
    try {
      const report = await runBenchmark({
        label: this.#label,
        machine: describeDevice(navigator).machine,
        suites: PAGE_SUITES,
        sections: only,
        judgesHints: false,
        length: this.quick ? 'quick' : 'usual',
        signal: running.signal,
        onProgress: ({ done, total, title, report: soFar }) => {
          this.report = { ...soFar };
          this.progress = done / total;
          this.status = title;
        },
      });
      this.report = report;
      this.status = { code: 'done', figures: {} };
      return report;
    } catch (error) {
      if (this.running === running) {
        this.status = { code: 'stopped', figures: {} };
        if (!running.signal.aborted) this.failure = (error as Error).message;
      }
      throw error;
    } finally {
      if (this.running === running) this.running = undefined;
    }
  }

  constructor() {
    super();
    new PageLook(this);
  }

  get #label(): string {
    return this.label?.trim() || describeDevice(navigator).label;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watchLanguage(this, (lang) => (this.language = lang));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#stopWatching?.();
    this.running?.abort();
  }

  private toggle(): void {
    if (this.running) this.running.abort();
    // The element shows the failure itself.
    else this.run().catch(() => {});
  }

  private rename(event: Event): void {
    this.label = (event.target as HTMLInputElement).value;
    this.link = undefined;
  }

  private async share(report: Report): Promise<void> {
    const address = linkTo(summarise(report), pageAddress(document));
    this.link = { isCopied: await copy(address), address: await address };
  }

  private sharing(report: Report, say: Say): TemplateResult {
    const { link } = this;
    return html`<div class="sharing">
        <label>
          <small>${say('label')}</small>
          <input maxlength=${LONGEST_LABEL} placeholder=${describeDevice(navigator).label} .value=${this.label ?? ''} @input=${this.rename} />
        </label>
        ${report.score ? html`<button class="button" @click=${() => this.share(report)}>${say('copy')}</button>` : nothing}
        <button class="button" @click=${() => downloadJson('crossways-bench', JSON.stringify(report, null, 2))}>${say('save')}</button>
      </div>
      <div class="sharing" aria-live="polite">${
        link &&
        html`<label>
        <small>${say(link.isCopied ? 'copied' : 'copy.yourself')}</small>
        <input readonly .value=${link.address} @focus=${(event: Event) => (event.target as HTMLInputElement).select()} />
      </label>`
      }</div>`;
  }

  protected override render(): TemplateResult {
    const { running, failure } = this;
    const report = this.report && { ...this.report, label: this.#label };
    const own: ListedRun[] = report?.score ? [{ run: summarise(report), origin: 'own' }] : [];
    const say = translator(this.language);
    const { code, figures } = this.status ?? { code: this.quick ? 'takes.quick' : 'takes.usual' };
    return html`<div class="root" lang=${say.tag} dir="ltr">
      <header>
        <button class="button ${running ? '' : 'primary'}" @click=${this.toggle}>${say(running ? 'stop' : 'run')}</button>
        <span role="status" class=${failure ? 'failed' : ''}>
          ${failure || say(code, figures)}${running ? '…' : ''}
        </span>
        ${running ? html`<progress aria-label=${say('progress')} .value=${this.progress}></progress>` : nothing}
      </header>
      ${report?.search.length ? waits(report.search, say) : nothing}
      <section part="scores">
        ${scores([...own, { run: REFERENCE, origin: 'reference' }, ...this.#others.runs], say)}
        <div role="alert">${this.#others.faults.map((fault) => html`<p class="failed">${say(fault.code, fault.figures)}</p>`)}</div>
        ${report && !running && report.search.length > 0 ? this.sharing(report, say) : nothing}
      </section>
      ${report ? [searchTable(report, say)].filter(hasFigures).map(reportTable) : nothing}
      <div class="charts">${report?.kernels.map((kernel) => kernelChart(kernel, say))}</div>
      ${report ? laterTables(report, say).map(reportTable) : nothing}
    </div>`;
  }
}
