// The runs that the page names, and the one in its address.

import type { ReactiveController, ReactiveElement } from 'lit';
import { fetchBytes } from '../../components/session/input.js';
import type { Fact } from '../../src/text/format.js';
import { shorten } from '../../src/text/shorten.js';
import { holdsRun, reportInLink } from '../saved/link.js';
import { parseReport, summarise, type SavedRun } from '../saved/run.js';

const LONGEST_ADDRESS = 100;

export interface ListedRun {
  run: SavedRun;
  /** Shown as the text `runs.<origin>`. */
  origin?: 'own' | 'link' | 'reference';
}

async function load(address: string, signal: AbortSignal): Promise<SavedRun | Fact> {
  if (holdsRun(address)) {
    const report = await reportInLink(address);
    return report ? summarise(report) : { code: 'runs.bad-link', figures: {} };
  }
  const figures = { source: shorten(address, LONGEST_ADDRESS) };
  try {
    const report = parseReport(await fetchBytes(address, signal));
    return report ? summarise(report, address.split('/').at(-1)) : { code: 'runs.not-a-run', figures };
  } catch (error) {
    // The page's owner is told the cause.
    if (!signal.aborted) console.warn((error as Error).message);
    return { code: 'runs.unloaded', figures };
  }
}

export class OtherRuns implements ReactiveController {
  runs: ListedRun[] = [];
  faults: Fact[] = [];
  #asked?: string;
  #loading?: AbortController;
  readonly #update = (): void => this.host.requestUpdate();

  constructor(private readonly host: ReactiveElement & { results: string | null }) {
    host.addController(this);
  }

  hostConnected(): void {
    addEventListener('hashchange', this.#update);
    this.#update();
  }

  hostDisconnected(): void {
    removeEventListener('hashchange', this.#update);
  }

  hostUpdate(): void {
    const link = holdsRun(location.hash) ? location.hash : undefined;
    const addresses = [...new Set([link ?? [], this.host.results?.match(/\S+/g) ?? []].flat())];
    if (addresses.join(' ') === this.#asked) return;
    this.#asked = addresses.join(' ');
    this.#loading?.abort();
    const { signal } = (this.#loading = new AbortController());
    [this.runs, this.faults] = [[], []];
    // Each is shown as it comes, so that a slow address holds up no other.
    for (const address of addresses) {
      void load(address, signal).then((loaded) => {
        if (signal.aborted) return;
        if ('code' in loaded) this.faults.push(loaded);
        else this.runs.push({ run: loaded, origin: address === link ? 'link' : undefined });
        this.#update();
      });
    }
  }
}
