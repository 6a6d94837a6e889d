import { html, LitElement, nothing, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { SUITES } from '../games/index.js';
import { messagesIn } from '../say.js';
import { runBenchmark, SECTIONS, type Report } from '../suite/run.js';
import { hasFigures, laterTables, searchTable, type ReportTable } from '../suite/tables.js';
import { TEXTS } from '../texts.js';
import { addTranslation, translator } from '../../components/text/language.js';
import { watchLanguage } from '../../components/text/page-language.js';
import { theme } from '../../components/theme.js';
import type { Fact } from '../../src/text/format.js';
import { kernelChart } from './chart.js';
import { styles } from './styles.js';

for (const tag of Object.keys(TEXTS.run)) addTranslation(tag, { bench: messagesIn(tag) });

/** Work that is timed only beside a library has nothing to be drawn against, since the page has no libraries. */
const PAGE_SUITES = SUITES.map((suite) => ({
  ...suite,
  workloads: suite.workloads.filter(({ rivals }) => rivals.length > 0),
}));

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
  @state() private status: Fact | undefined;
  @state() private failure = '';
  @state() private progress = 0;
  @state() private running: AbortController | undefined;

  /** Runs the suite, in place of any run under way. It rejects if the run is stopped or fails. */
  async run(): Promise<Report> {
    this.running?.abort();
    const running = (this.running = new AbortController());
    this.failure = '';
    try {
      const report = await runBenchmark({
        suites: PAGE_SUITES,
        sections: SECTIONS.filter((section) => section !== 'review'),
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

  private save(): void {
    const link = document.createElement('a');
    const json = JSON.stringify({ machine: navigator.userAgent, ...this.report }, null, 2);
    link.href = `data:application/json,${encodeURIComponent(json)}`;
    link.download = 'crossways-bench.json';
    link.click();
  }

  protected override render(): TemplateResult {
    const { report, running, failure } = this;
    const say = translator(this.language);
    const { code, figures } = this.status ?? { code: this.quick ? 'takes.quick' : 'takes.usual' };
    return html`<div lang=${say.tag} dir="ltr">
      <header>
        <button class="button ${running ? '' : 'primary'}" @click=${this.toggle}>${say(running ? 'stop' : 'run')}</button>
        <span role="status" class=${failure ? 'failed' : ''}>
          ${failure || say(code, figures)}${running ? '…' : ''}
        </span>
        ${report && !running ? html`<button class="button" @click=${this.save}>${say('save')}</button>` : nothing}
        ${running ? html`<progress aria-label=${say('progress')} .value=${this.progress}></progress>` : nothing}
      </header>
      ${report ? [searchTable(report, say)].filter(hasFigures).map(reportTable) : nothing}
      <div class="charts">${report?.kernels.map((kernel) => kernelChart(kernel, say))}</div>
      ${report ? laterTables(report, say).map(reportTable) : nothing}
    </div>`;
  }
}
