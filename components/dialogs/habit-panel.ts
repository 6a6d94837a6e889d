import { html, nothing } from 'lit';
import { followHabit, GAMES_FOR_TREND } from '../../src/search/takeaway.js';
import { inOrderPlayed, isOwn, type Entry } from '../keeping/entry.js';
import { adviceOn, loadRemedies } from '../review/habits.js';
import { lossText } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { remembered } from './saved-row.js';
import { ticksUpTo, trendChart } from './trend-chart.js';

/** Older games say little of how one plays now. */
const RECENT_GAMES = 10;

/** Draws, for one game, the habit that has cost the player most of late, and whether it is fading. */
export function habitPanels(session: Session): (game: string, title: string) => unknown {
  const remediesOf = remembered(
    (game: string) => loadRemedies(game).catch(() => undefined),
    () => session.notify(),
  );
  return (game, title) => {
    const { t, library } = session;
    const isCounted = (entry: Entry): boolean => entry.record.game === game && !!entry.habits && isOwn(entry);
    const games = inOrderPlayed(library.entries.filter(isCounted)).slice(-RECENT_GAMES);
    const followed = followHabit(games.map(({ habits }) => habits!));
    const remedies = followed && remediesOf(game);
    if (!remedies) return nothing;
    const { code, costs, trend } = followed;
    const points = costs.map((cost) => ({ value: cost * 100, text: lossText(t, cost) }));
    return html`<details class="results boxed">
      <summary>
        <b>${title}</b> · ${t('games.habit', { habit: t(code) })}
        ${trend && html`<b class=${trend === 'fading' ? 'best' : ''}>${t(`games.habit.${trend}`)}</b>`}
      </summary>
      <div class="stack">
        ${
          trend
            ? trendChart(t, points, ticksUpTo(points), t('games.habit.trend'))
            : html`<p class="muted">${t('games.habit.too-few', { count: GAMES_FOR_TREND - games.length })}</p>`
        }
        ${adviceOn(session, code, remedies)}
      </div>
    </details>`;
  };
}
