// What comes first on the page: the wait for a hint, and the score beside other runs'.

import { html, nothing, type TemplateResult } from 'lit';
import { usualWorkers } from '../../src/engine/threads.js';
import { grouped, titleOf } from '../figures.js';
import { areOfDifferentCores, type SavedRun } from '../saved/run.js';
import type { Say } from '../say.js';
import type { SearchResult } from '../suite/searches.js';
import type { ListedRun } from './other-runs.js';

export function waits(search: SearchResult[], say: Say): TemplateResult {
  const seconds = new Intl.NumberFormat(say.tag, {
    style: 'unit',
    unit: 'second',
    unitDisplay: 'narrow',
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return html`<section part="waits">
    <p class="title">${say('feel.title')}</p>
    <ul class="waits">
      ${search.map(
        ({ game, wholeSearchMs, twoWorkersMs, firstHint }) => html`<li>
          <span>${titleOf(game)}</span>
          <b>${seconds.format((usualWorkers() > 1 ? twoWorkersMs : wholeSearchMs).median / 1000)}</b>
          <small>${say('feel.first', { ms: grouped(firstHint.warm.median, say.tag) })}</small>
        </li>`,
      )}
    </ul>
  </section>`;
}

function runRow({ run, origin }: ListedRun, first: SavedRun, best: number, say: Say): TemplateResult {
  const { label, score, machine, version, core, date } = run;
  const otherCore = areOfDifferentCores([run, first]) && say('runs.other-core', { core: core.slice(0, 8) || '?' });
  const facts = [machine, version && `Crossways ${version}`, date].filter(Boolean);
  return html`<li class=${origin === 'own' ? 'core' : ''}>
    <span><bdi>${label}</bdi> ${origin ? html`<small class="tag">${say(`runs.${origin}`)}</small>` : nothing}</span>
    <b>${score ? grouped(score, say.tag) : '–'}</b>
    <svg aria-hidden="true"><rect width="${((score ?? 0) / best) * 100}%" height="100%" rx="4" /></svg>
    <small class="facts">${facts.map((fact, index) => html`${index > 0 ? ' · ' : ''}<bdi>${fact}</bdi>`)}
      ${otherCore ? html`<bdi class="tag">${otherCore}</bdi>` : nothing}</small>
  </li>`;
}

/** The best is on top. Cores are told apart from the first run's. */
export function scores(listed: ListedRun[], say: Say): TemplateResult {
  const runs = listed.map(({ run }) => run);
  const ranked = listed.toSorted((one, other) => (other.run.score ?? 0) - (one.run.score ?? 0));
  return html`<p class="title">${say('score')}</p>
    <ul class="runs">${ranked.map((each) => runRow(each, runs[0], ranked[0].run.score ?? 1, say))}</ul>
    ${areOfDifferentCores(runs) ? html`<p>${say('runs.cores')}</p>` : nothing}
    <p><small>${say('score.formula')} ${runs.some(({ score }) => !score) ? say('runs.no-score') : ''}</small></p>`;
}
