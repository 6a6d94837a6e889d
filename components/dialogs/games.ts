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
  .transfer {
    padding-top: 12px;
    border-top: 1px solid var(--_line);
  }
  .transfer .button {
    flex: 1;
  }
`;

/** "My games": one list of every game, study and table, with the player's results, and a way to take it all elsewhere. */
export function gamesDialog(games: Games, tables?: RowSource): Dialog {
  const { element, session } = games;
  const { library } = session;
  const gameTitle = gameTitles(session);
  const ownRows = libraryRows(games, gameTitle);
  let listed = PAGE;
  /** The key of the row that is about to be deleted. */
  let doomed: string | undefined;
  let standings: { game: string; results: Result[] }[] = [];
  let imported: number | CrosswaysError | undefined;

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
    imported = await file
      .text()
      .then((text) => importLibrary(library, text))
      .catch(asFailure);
    input.value = '';
    tables?.refresh();
    await tally();
  }

  function transfer(): TemplateResult {
    const { t } = session;
    const exportAll = (): void => downloadJson(`crossways-${today()}`, exportLibrary(library, tables?.server));
    const pickFile = (): void => element.renderRoot.querySelector<HTMLElement>('[type=file]')!.click();
    const outcome =
      typeof imported === 'number'
        ? t(imported > 0 ? 'games.imported' : 'games.imported.none', { count: imported })
        : imported && causeText(t, imported);
    return html`<div class="transfer stack">
      <div class="row">
        ${button(t('games.export'), exportAll, { icon: ICONS.download })}${button(t('games.import'), pickFile, { icon: ICONS.share })}
      </div>
      <input type="file" accept=".json,application/json" hidden @change=${importFile} />
      <p role="status" class=${imported instanceof Error ? 'blunder' : 'best'}>${outcome}</p>
      <p class="muted">${t('games.export.about')} ${tables?.rows().length ? t('games.export.seats') : nothing}</p>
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
      return html`${standings.map(({ game, results }) => resultsPanel(t, gameTitle(game), results, false))}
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
