import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { CrosswaysError } from '../../src/errors.js';
import type { Result } from '../../src/referee/auto-level.js';
import { today } from '../../src/referee/meta.js';
import { asFailure } from '../../src/text/english.js';
import { button, ICONS } from '../controls.js';
import type { Dialog } from '../frame/dialog.js';
import type { Games } from '../game/games.js';
import { ownMistakes, type Entry } from '../keeping/entry.js';
import { resultsIn } from '../keeping/results.js';
import { exportLibrary, importLibrary } from '../keeping/transfer.js';
import { causeText } from '../session/phrases.js';
import { downloadJson } from './files.js';
import { gameTitles } from './game-titles.js';
import { habitPanels } from './habit-panel.js';
import { libraryRows } from './library-rows.js';
import { lossChart } from './loss-chart.js';
import { resultsPanel, resultsStyles } from './results-panel.js';
import { drawRow, rowStyles, type Row, type RowSource } from './saved-row.js';
import { trendChartStyles } from './trend-chart.js';

const PAGE = 20;

const styles = css`
  ${trendChartStyles}
  ${resultsStyles}
  ${rowStyles}
  .sheet > .transfer {
    gap: 0 6px;
  }
  .transfer p {
    flex: 0 0 100%;
  }
  .transfer p:not(:empty) {
    padding-bottom: 8px;
  }
`;

/** "My games": one list of every game, study and table, with the player's results, and a way to take it all elsewhere. */
export function gamesDialog(games: Games, tables?: RowSource): Dialog {
  const { element, session } = games;
  const { library } = session;
  const gameTitle = gameTitles(session);
  const ownRows = libraryRows(games, gameTitle);
  const habitPanel = habitPanels(session);
  let listed = PAGE;
  /** The key of the row that is about to be deleted. */
  let doomed: string | undefined;
  let standings: { game: string; results: Result[] }[] = [];
  /** What came of the last export or import. */
  let outcome: string | CrosswaysError = '';

  async function tally(): Promise<void> {
    const { entries } = library;
    const played = [...new Set(entries.map(({ record }) => record.game))];
    standings = await Promise.all(
      played.map(async (game) => ({ game, results: await resultsIn(session.engine, entries, game) })),
    );
    session.notify();
  }

  function row(each: Row): TemplateResult {
    const { t } = session;
    const ask = (next?: string): void => {
      doomed = next;
      session.notify();
    };
    const remove = (): void => {
      each.remove!();
      library.flush();
      void tally();
      ask();
    };
    const choices =
      doomed === each.key
        ? html`<span class="grow" role="alert">${t('games.delete-for-good')}</span>
            ${button(t('games.delete'), remove, { kind: 'blunder' })}${button(t('ui.cancel'), () => ask())}`
        : [
            each.choices(),
            each.remove && button(t('games.delete'), () => ask(each.key), { icon: ICONS.remove, kind: 'square quiet' }),
          ];
    return drawRow(each, choices);
  }

  function practiceButton(entries: Entry[]): unknown {
    const count = entries.flatMap(ownMistakes).length;
    if (count === 0) return nothing;
    return button(session.t('games.practise', { count }), () => session.attempt(() => games.practise()), {
      icon: ICONS.idea,
    });
  }

  async function importFile({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const file = input.files?.[0];
    if (!file) return;
    library.act();
    try {
      const count = importLibrary(library, await file.text());
      outcome = session.t(count > 0 ? 'games.imported' : 'games.imported.none', { count });
    } catch (error) {
      outcome = asFailure(error);
    }
    input.value = '';
    tables?.refresh();
    await tally();
  }

  function exportAll(): void {
    const { t } = session;
    downloadJson(`crossways-${today()}`, exportLibrary(library, tables?.server));
    outcome = `${t('games.export.about')} ${tables?.rows().length ? t('games.export.seats') : ''}`;
    session.notify();
  }

  function transfer(): TemplateResult {
    const { t } = session;
    const pickFile = (): void => element.renderRoot.querySelector<HTMLElement>('[type=file]')!.click();
    return html`<input type="file" accept=".json,application/json" hidden @change=${importFile} />
      <div class="actions transfer row wraps">
        <p role="status" class=${outcome instanceof Error ? 'blunder' : 'best'}>${outcome instanceof Error ? causeText(t, outcome) : outcome}</p>
        ${button(t('games.export'), exportAll, { icon: ICONS.download })}${button(t('games.import'), pickFile, { icon: ICONS.games })}
      </div>`;
  }

  void tally();
  return {
    title: 'ui.games',
    styles,
    render() {
      const { t } = session;
      const { entries } = library;
      const rows = [...(tables?.rows() ?? []), ...ownRows()].sort(
        (a, b) => Number(!!b.isDue) - Number(!!a.isDue) || b.at - a.at,
      );
      const showMore = (): void => {
        listed += PAGE;
        session.notify();
      };
      return html`${standings.map(({ game, results }) => [resultsPanel(t, gameTitle(game), results), habitPanel(game, gameTitle(game))])}
        ${lossChart(t, entries)} ${practiceButton(entries)} ${tables?.problem()}
        ${
          rows.length > 0
            ? html`<ul class="stack">${repeat(rows.slice(0, listed), ({ key }) => key, row)}</ul>`
            : html`<p class="muted">${t('games.none')}</p>`
        }
        ${rows.length > listed ? button(t('games.more'), showMore) : nothing} ${transfer()}`;
    },
  };
}
