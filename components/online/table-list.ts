import { html, nothing, type TemplateResult } from 'lit';
import { peekTables } from '../../src/online/client.js';
import type { TableState } from '../../src/online/protocol.js';
import { isBot } from '../../src/referee/seats.js';
import { asFailure } from '../../src/text/english.js';
import { shorten } from '../../src/text/shorten.js';
import { loadBoard } from '../boards/load.js';
import { button, ICONS } from '../controls.js';
import { causeText, playerText, statusText } from '../session/phrases.js';
import type { Notice } from '../session/session.js';
import { translator } from '../text/language.js';
import { timeText } from './clocks.js';
import { venueOf, type OnlineHost } from './host.js';
import { sitAt } from './online-game.js';
import { waitingText } from './phrases.js';
import { forgetSeat, savedSeats, type SavedSeat } from './saved-seats.js';
import { seatsAt } from './table-source.js';

interface Row {
  seat: SavedSeat;
  title?: string;
  /** Undefined until the server has answered, and null if the table or the seat has gone. */
  state?: TableState | null;
}

const isOwnTurn = ({ state }: Row): boolean => state?.phase === 'playing' && state.status.turn === state.seat;
const isDone = ({ state }: Row): boolean => state === null || state?.phase === 'over';

/** This browser's tables for "My games", with those that wait for its move first. The result draws them. */
export function tableList(host: OnlineHost): () => unknown {
  const { element, keeper } = host;
  const { session } = element;
  const { server } = venueOf(host);
  let rows: Row[] = savedSeats(server).map((seat) => ({ seat }));
  let problem: Notice['cause'] | undefined;

  async function learnStates(): Promise<void> {
    const asked = rows;
    const states = await peekTables(
      server,
      asked.map(({ seat: { table, token } }) => ({ table, token })),
    );
    asked.forEach((row, place) => (row.state = states[place]?.seat === null ? null : states[place]));
    // A finished game that is in the list beneath is not listed twice.
    const kept = new Set(keeper.library.entries.map(({ record }) => record.seed));
    const rank = (row: Row): number => Number(isDone(row)) - Number(isOwnTurn(row));
    rows = rows.filter(({ state }) => !state?.record || !kept.has(state.record.seed)).sort((a, b) => rank(a) - rank(b));
  }

  async function learnTitle(row: Row): Promise<void> {
    const { game } = row.seat;
    const kit = await loadBoard(game).catch(() => undefined);
    row.title = kit ? translator(session.settings.lang, kit.messages)(`${game}.title`) : game;
    session.notify();
  }

  function describe(row: Row): TemplateResult {
    const { state, title = '…' } = row;
    const t = translator(
      session.settings.lang,
      {},
      state?.seats.map(({ name }) => shorten(name)),
    );
    const name = html`<b>${title}</b>`;
    if (!state)
      return html`<p>${name} · ${t(state === null ? 'online.list.gone' : problem ? 'online.list.unknown' : 'online.connecting')}</p>`;
    const { seat: you, seats, status, phase, index } = state;
    const standing =
      phase === 'waiting'
        ? waitingText(t, state)
        : statusText(t, { view: status, you, live: true, seats: seatsAt(state) });
    const players = seats.map(({ player, free }, seat) =>
      seat === you ? t('player.you') : isBot(player) ? playerText(t, player) : t(free ? 'online.free' : `seat.${seat}`),
    );
    const timeMs = phase === 'playing' ? seats[status.turn!].timeMs : undefined;
    const time = timeMs === undefined ? '' : ` · ${t('online.clocks')} ${timeText(t.tag, timeMs)}`;
    return html`<p>${name} · ${isOwnTurn(row) ? html`<b class="best">${standing}</b>` : standing}</p>
      <p class="muted">${players.join(' – ')}</p>
      ${phase === 'waiting' ? nothing : html`<p class="muted">${t('games.moves', { count: index })}${time}</p>`}`;
  }

  function draw(row: Row): TemplateResult {
    const { t } = session;
    const isShown = session.activity?.link?.()?.includes(row.seat.table);
    const open = (): void => {
      element.closeDialog();
      session.attempt(() => sitAt(host, row.seat));
    };
    const forget = (): void => {
      forgetSeat(row.seat);
      rows = rows.filter((other) => other !== row);
      session.notify();
    };
    return html`<li class="saved boxed row wraps" aria-current=${isShown ? 'true' : nothing}>
      <div class="about">${describe(row)}</div>
      <div class="choices row">
        ${row.state === null ? nothing : button(t(isDone(row) ? 'games.open' : 'games.resume'), open, { kind: isOwnTurn(row) ? 'primary' : '' })}
        ${isDone(row) ? button(t('games.delete'), forget, { icon: ICONS.remove, kind: 'square quiet' }) : nothing}
      </div>
    </li>`;
  }

  for (const row of rows) void learnTitle(row);
  if (rows.length > 0) {
    void learnStates()
      .catch((error: unknown) => (problem = asFailure(error)))
      .then(() => session.notify());
  }
  return () => {
    const { t } = session;
    if (rows.length === 0) return nothing;
    return html`<h3 class="muted">${t('online.list')}</h3>
      ${problem && html`<p class="blunder" role="alert">${causeText(t, problem)}</p>`}
      <ul class="stack tables">${rows.map(draw)}</ul>
      <h3 class="muted">${t('online.list.here')}</h3>`;
  };
}
