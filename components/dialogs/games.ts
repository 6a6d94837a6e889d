import { css, html, nothing, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import type { Result } from '../../src/referee/auto-level.js';
import { withForfeit } from '../../src/referee/forfeit.js';
import { namesOf, seatsOf, titleOf } from '../../src/referee/meta.js';
import { mayShareRecord, soleHuman } from '../../src/referee/secrets.js';
import { shorten } from '../../src/text/shorten.js';
import type { GameStatus } from '../../src/types.js';
import { loadBoard } from '../boards/load.js';
import { button, ICONS } from '../controls.js';
import type { Dialog, DialogHost } from '../frame/dialog.js';
import { isBlank, type Entry } from '../keeping/entry.js';
import type { Keeper } from '../keeping/keeper.js';
import { resultsIn } from '../keeping/results.js';
import { loadChunk } from '../loading/chunk.js';
import { openReview } from '../parts/open-review.js';
import { lossText, playerText, statusText } from '../session/phrases.js';
import { translator } from '../text/language.js';
import { replaceGame } from './confirm.js';
import { downloadJson, downloadRecord } from './files.js';
import { lossChart } from './loss-chart.js';
import { resultsPanel, resultsStyles } from './results-panel.js';
import { trendChartStyles } from './trend-chart.js';

const PAGE = 20;

const styles = css`
  ${trendChartStyles}
  ${resultsStyles}
  .saved {
    padding: 8px 8px 8px 12px;
  }
  .saved[aria-current] {
    border-color: var(--_accent);
  }
  .saved .about {
    flex: 1 1 200px;
    min-width: 0;
  }
  .saved .choices {
    flex: 1 1 auto;
    gap: 2px;
    justify-content: end;
  }
`;

/** What is learnt of a saved game by replaying it. It has no status if it does not replay. */
interface Summary {
  title: string;
  status?: GameStatus;
}

/** "My games": every game of the library, to resume, review, download or delete. `above` is drawn before them. */
export function gamesDialog(host: DialogHost, keeper: Keeper, above?: () => unknown): Dialog {
  const { session } = host;
  const { library } = keeper;
  const summaries = new Map<string, Summary | undefined>();
  let listed = PAGE;
  /** The id or text of what is about to be deleted. */
  let doomed: string | undefined;

  let standings: { game: string; title: string; results: Result[] }[] = [];

  async function gameTitle(game: string): Promise<string> {
    const kit = await loadBoard(game).catch(() => undefined);
    return kit ? translator(session.settings.lang, kit.messages)(`${game}.title`) : game;
  }

  async function tally(): Promise<void> {
    const { entries } = library;
    standings = await Promise.all(
      [...new Set(entries.map(({ record }) => record.game))].map(async (game) => ({
        game,
        title: await gameTitle(game),
        results: await resultsIn(session.engine, entries, game),
      })),
    );
    session.notify();
  }

  async function summarise(key: string, { record }: Entry): Promise<void> {
    summaries.set(key, undefined);
    const [title, status] = await Promise.all([
      gameTitle(record.game),
      session.engine.status(record).then(
        (byRules) => withForfeit(byRules, record),
        () => undefined,
      ),
    ]);
    summaries.set(key, { title, status });
    session.notify();
  }

  function deleting(item: Entry | string, others: unknown): unknown {
    const { t } = session;
    const name = typeof item === 'string' ? item : item.id;
    const ask = (next?: string): void => {
      doomed = next;
      session.notify();
    };
    if (doomed !== name)
      return [others, button(t('games.delete'), () => ask(name), { icon: ICONS.remove, kind: 'square quiet' })];
    const remove = (): void => {
      keeper.remove(item);
      void tally();
      ask();
    };
    return html`<span class="grow" role="alert">${t('games.delete-for-good')}</span>
      ${button(t('games.delete'), remove, { kind: 'blunder' })}${button(t('ui.cancel'), () => ask())}`;
  }

  function describe(entry: Entry, { title, status }: Summary): TemplateResult {
    const { record, study, at, loss } = entry;
    const names = namesOf(record.meta).map((name) => shorten(name));
    const t = translator(session.settings.lang, {}, names);
    const seats = seatsOf(record.meta);
    const you = soleHuman({ seats, mode: 'play' });
    const players = seats.map(
      (player, seat) => names[seat] || (seat === you ? t('player.you') : shorten(playerText(t, player))),
    );
    const state = study
      ? t('games.study')
      : status && statusText(t, { view: status, you, live: status.turn === you, seats });
    const facts = [
      t('games.moves', { count: record.moves.length }),
      loss !== undefined && t('games.loss', { loss: lossText(t, loss) }),
      at > 0 && new Date(at).toLocaleString(t.tag, { dateStyle: 'medium', timeStyle: 'short' }),
    ];
    return html`<p><b><bdi>${shorten(titleOf(record.meta), 80) || title}</bdi></b>${state && ` · ${state}`}</p>
      ${study ? nothing : html`<p class="muted">${players.join(' – ')}</p>`}
      <p class="muted">${facts.filter(Boolean).join(' · ')}</p>`;
  }

  function row(entry: Entry): TemplateResult {
    const { t } = session;
    const { record } = entry;
    const key = `${entry.id} ${entry.at}`;
    if (!summaries.has(key)) void summarise(key, entry);
    const summary = summaries.get(key) ?? { title: '…' };
    const { status } = summary;
    const isShown = keeper.current?.saved?.entry.id === entry.id && keeper.current.activity === session.activity;
    const open = (then?: () => void): void => {
      if (!isShown) return replaceGame(host, keeper, () => keeper.resume(entry).then(then));
      host.closeDialog();
      then?.();
    };
    const mayReview = status && record.moves.length > 0 && (session.settings.hints || status.turn === null);
    const mayShare = !status || mayShareRecord({ record, seats: seatsOf(record.meta), mode: 'play', status });
    const choices = [
      button(t(status?.turn === null || entry.study ? 'games.open' : 'games.resume'), () => open()),
      mayReview
        ? button(t('review.title'), () => open(() => openReview(session)), { icon: ICONS.review, kind: 'square quiet' })
        : nothing,
      mayShare
        ? button(t('games.download'), () => downloadRecord(record), { icon: ICONS.download, kind: 'square quiet' })
        : nothing,
    ];
    return html`<li class="saved boxed row wraps" aria-current=${isShown ? 'true' : nothing}>
      <div class="about">
        ${describe(entry, summary)}
        ${isShown ? html`<p class="muted best">${t('games.on-show')}</p>` : nothing}
        ${library.isStored({ entry }) ? nothing : html`<p class="muted mistake">${t('games.unstored')}</p>`}
      </div>
      <div class="choices row">${deleting(entry, choices)}</div>
    </li>`;
  }

  function unreadableRow(text: string): TemplateResult {
    const { t } = session;
    const download = button(t('games.download'), () => downloadJson('saved-game', text), {
      icon: ICONS.download,
      kind: 'square quiet',
    });
    return html`<li class="saved boxed row wraps">
      <p class="about">${t('games.unreadable')}</p>
      <div class="choices row">${deleting(text, download)}</div>
    </li>`;
  }

  function practiceButton(entries: Entry[]): unknown {
    const count = entries.flatMap(({ mistakes }) => mistakes ?? []).length;
    if (count === 0) return nothing;
    const start = async (): Promise<void> => {
      host.closeDialog();
      const { practise } = await loadChunk(() => import('../solving/practice.js'));
      await practise(session, entries, library.key);
    };
    return button(session.t('games.practise', { count }), () => session.attempt(start), { icon: ICONS.idea });
  }

  void tally();
  return {
    title: 'ui.games',
    styles,
    render() {
      const { t } = session;
      const entries = library.entries.filter((entry) => !isBlank(entry));
      const { unreadable } = library;
      const showMore = (): void => {
        listed += PAGE;
        session.notify();
      };
      const shown = session.snapshot?.view.game;
      return html`${above?.()}
        ${standings.map(({ game, title, results }) => resultsPanel(t, title, results, game === shown))}
        ${lossChart(t, entries)} ${practiceButton(entries)}
        ${
          entries.length + unreadable.length > 0
            ? html`<ul class="stack">${repeat(entries.slice(0, listed), ({ id }) => id, row)}${unreadable.map(unreadableRow)}</ul>`
            : html`<p class="muted">${t('games.none')}</p>`
        }
        ${entries.length > listed ? button(t('games.more'), showMore) : nothing}`;
    },
  };
}
