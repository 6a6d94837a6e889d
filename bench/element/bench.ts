import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { SUITES } from '../games/index.js';
import { runBenchmark, SECTIONS, type Report } from '../suite/run.js';
import { hasFigures, laterTables, searchTable, type ReportTable } from '../suite/tables.js';
import { watchLanguage } from '../../components/text/page-language.js';
import { theme } from '../../components/theme.js';
import { kernelChart } from './chart.js';
import { styles } from './styles.js';
import { languageFor, wording, type Say } from './wording.js';

/** Work that is timed only beside a library has nothing to be drawn against, since the page has no libraries. */
const PAGE_SUITES = SUITES.map((suite) => ({
  ...suite,
  workloads: suite.workloads.filter(({ rivals }) => rivals.length > 0),
}));

function reportTable({ title, rows: [heading, ...rows], alignment, notes }: ReportTable, say: Say): TemplateResult {
  return html`<div class="table" part="table" role="group" aria-label=${say(title)} tabindex="0">
    <table>
      <caption>${say(title)}</caption>
      <thead><tr>${heading.map((cell, column) => html`<th class=${alignment[column]}>${say(cell)}</th>`)}</tr></thead>
      <tbody>${rows.map((row) => html`<tr>${row.map((cell, column) => html`<td class=${alignment[column]}>${say(cell)}</td>`)}</tr>`)}</tbody>
    </table>
    <p><small>${notes.map(say).join(' ')}</small></p>
  </div>`;
}

/**
 * Runs the benchmark on the visitor's device, when they ask for it.
 *
 * @tag crossways-bench
 * @attr {string} lang - The language. Default: that of the nearest ancestor which has one.
 * @attr {'auto' | 'light' | 'dark'} theme
 * @csspart chart - One kernel's bars.
 * @csspart table - A table of figures.
 */
export class CrosswaysBench extends LitElement {
  static override styles = [theme, styles];

  /** Takes fewer samples, for a rougher answer in about half of the time. */
  @property({ type: Boolean }) quick = false;

  #stopWatching?: () => void;

  @state() private language = 'en';
  @state() private report: Report | undefined;
  @state() private message = '';
  @state() private failed = false;
  @state() private progress = 0;
  @state() private running: AbortController | undefined;

  /** Runs the suite, in place of any run under way. It rejects if the run is stopped or fails. */
  async run(): Promise<Report> {
    this.running?.abort();
    const running = (this.running = new AbortController());
    this.failed = false;
    try {
      const report = await runBenchmark({
        suites: PAGE_SUITES,
        sections: SECTIONS.filter((section) => section !== 'review'),
        length: this.quick ? 'quick' : 'usual',
        signal: running.signal,
        onProgress: ({ done, total, title, report: soFar }) => {
          this.report = { ...soFar };
          this.progress = done / total;
          this.message = title;
        },
      });
      this.report = report;
      this.message =
        'Done. Each figure is the middle one of several tries. Brackets and thin lines show how much they varied.';
      return report;
    } catch (error) {
      if (this.running === running) {
        this.failed = !running.signal.aborted;
        this.message = this.failed ? (error as Error).message : 'Stopped.';
      }
      throw error;
    } finally {
      if (this.running === running) this.running = undefined;
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#stopWatching = watchLanguage(this, (lang) => (this.language = languageFor(lang)));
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

  private save(): void {
    const link = document.createElement('a');
    const json = JSON.stringify({ machine: navigator.userAgent, ...this.report }, null, 2);
    link.href = `data:application/json,${encodeURIComponent(json)}`;
    link.download = 'crossways-bench.json';
    link.click();
  }

  protected override render(): TemplateResult {
    const { report, running, language } = this;
    const say = wording(language);
    const draw = (table: ReportTable): TemplateResult => reportTable(table, say);
    return html`<div lang=${language} dir="ltr">
      <header>
        <button class="button ${running ? '' : 'primary'}" @click=${this.toggle}>${say(running ? 'Stop' : 'Run the benchmark')}</button>
        <span role="status" class=${this.failed ? 'failed' : ''}>
          ${say(this.message || `It takes ${this.quick ? 'about half a minute' : 'a minute or two'}, and keeps the page busy.`)}${running ? '…' : ''}
        </span>
        ${report && !running ? html`<button class="button" @click=${this.save}>${say('Save as JSON')}</button>` : nothing}
        ${running ? html`<progress aria-label=${say('Progress')} .value=${this.progress}></progress>` : nothing}
      </header>
      ${report ? [searchTable(report)].filter(hasFigures).map(draw) : nothing}
      <div class="charts">${report?.kernels.map((kernel) => kernelChart(kernel, say))}</div>
      ${report ? laterTables(report).map(draw) : nothing}
    </div>`;
  }
}
