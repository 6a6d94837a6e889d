import { html, nothing, type TemplateResult } from 'lit';
import { peekTables } from '../../src/online/client.js';
import type { TableState } from '../../src/online/protocol.js';
import { isBot } from '../../src/referee/seats.js';
import { asFailure } from '../../src/text/english.js';
import { shorten } from '../../src/text/shorten.js';
import { button } from '../controls.js';
import { gameTitles } from '../dialogs/game-titles.js';
import type { Row, RowSource } from '../dialogs/saved-row.js';
import type { Games } from '../game/games.js';
import { forgetSeat, savedSeats, saveRematch, seatAt, seatKey, type SavedSeat } from '../keeping/seats.js';
import { causeText, playerText, statusText } from '../session/phrases.js';
import type { Notice } from '../session/session.js';
import { translator, type Translator } from '../text/language.js';
import { timeText } from './clocks.js';
import { venueOf } from './host.js';
import { sitAt } from './online-game.js';
import { standInText, waitingText } from './phrases.js';
import { seatsAt } from './table-source.js';

/** Undefined until the server has answered, and null if the table or the seat has gone. */
type Standing = TableState | null | undefined;

const isOwnTurn = (state: Standing): boolean =>
  state?.phase === 'playing' && state.status.turn === state.seat && !state.seats[state.seat!].standIn;
const isAsked = (state: Standing): boolean => !!state?.offer?.awaits.includes(state.seat!);
const isDue = (state: Standing): boolean => isOwnTurn(state) || isAsked(state);
const isDone = (state: Standing): boolean => state === null || (state?.phase === 'over' && !state.offer);

/** An offer that waits, or that a bot has the player's seat. */
function newsText(t: Translator, state: TableState): string | undefined {
  const { offer, seat, seats, phase } = state;
  if (offer && isAsked(state)) return t(`online.offer.${offer.kind}`, { seat: offer.seat });
  if (phase === 'playing' && seats[seat!].standIn) return standInText(t, state, seat!);
  return offer && t('online.offer.waits', { seats: offer.awaits });
}

/** By each seat's key. It saves the seats at any rematches that have begun meanwhile. */
async function peek(games: Games): Promise<Map<string, Standing>> {
  const { library } = games.session;
  const { server } = venueOf(games);
  const seats = savedSeats(library, server);
  const states =
    seats.length > 0
      ? await peekTables(
          server,
          seats.map(({ table, token }) => ({ table, token })),
        )
      : [];
  // An entry of release 657338e does not name its table.
  for (const [place, { table }] of seats.entries()) {
    const entry = library.entries.find(
      ({ record, study }) => !study && record.meta?.online && record.seed === states[place]?.record?.seed,
    );
    if (entry && !entry.table) library.add({ ...entry, table });
  }
  const rematches = seats.filter((seat, place) => {
    const state = states[place];
    return state?.next && state.seat !== null && saveRematch(library, seat, state.next);
  });
  if (rematches.length > 0) return peek(games);
  return new Map(seats.map((seat, place) => [seatKey(seat), states[place]?.seat === null ? null : states[place]]));
}

const sitDown = (games: Games, seat: SavedSeat): Promise<boolean> =>
  games.element.navigator.turn((signal) => sitAt(games, seat, signal));

/** Says that a table waits, to someone who has come to another game. A server that is out of reach is no news here. */
export async function tellOfTables(games: Games): Promise<void> {
  const { session, element } = games;
  const states = await peek(games).catch(() => new Map<string, Standing>());
  const stateOf = (seat: SavedSeat): Standing => states.get(seatKey(seat));
  const open = savedSeats(session.library, venueOf(games).server).filter(
    (seat) => stateOf(seat) && (stateOf(seat)!.phase !== 'over' || isAsked(stateOf(seat))),
  );
  const due = open.find((seat) => isOwnTurn(stateOf(seat))) ?? open.find((seat) => isAsked(stateOf(seat)));
  await element.navigator.settled().catch(() => {});
  if (open.length === 0 || session.notice || element.navigator.top?.kind !== 'game') return;
  const action = { label: 'games.resume', run: () => sitDown(games, due ?? open[0]) };
  const cause = !due
    ? 'online.elsewhere'
    : isOwnTurn(stateOf(due))
      ? 'online.elsewhere.turn'
      : 'online.elsewhere.offer';
  session.tell({ cause, action, isNews: true });
}

/** This browser's tables, for "My games". One whose record is in the library has that row, and this only while an offer waits. */
export function tableList(games: Games): RowSource {
  const { element, session } = games;
  const { library } = session;
  const { server } = venueOf(games);
  const gameTitle = gameTitles(session);
  let states = new Map<string, Standing>();
  let problem: Notice['cause'] | undefined;

  function describe({ game }: SavedSeat, state: Standing): TemplateResult {
    const t = translator(
      session.settings.lang,
      {},
      state?.seats.map(({ name }) => shorten(name)),
    );
    const name = html`<b>${gameTitle(game)}</b>`;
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
    const facts = [
      t('online.list'),
      phase !== 'waiting' && t('games.moves', { count: index }),
      timeMs !== undefined && `${t('online.clocks')} ${timeText(t.tag, timeMs)}`,
    ];
    const news = newsText(t, state);
    return html`<p>${name} · ${isOwnTurn(state) ? html`<b class="best">${standing}</b>` : standing}</p>
      ${news && html`<p class=${isAsked(state) ? 'best' : nothing}>${news}</p>`}
      <p class="muted">${players.join(' – ')}</p>
      <p class="muted">${facts.filter(Boolean).join(' · ')}</p>`;
  }

  function row(seat: SavedSeat): Row {
    const key = seatKey(seat);
    const state = states.get(key);
    const isShown = element.navigator.top?.link?.includes(seat.table);
    const open = (): void => {
      element.closeDialog();
      if (!isShown || seatAt(library, server, seat.table)?.token !== seat.token)
        session.attempt(() => sitDown(games, seat));
    };
    const label = state?.phase === 'over' ? 'games.open' : 'games.resume';
    return {
      key,
      at: seat.at,
      isDue: isDue(state),
      isShown,
      about: () => describe(seat, state),
      choices: () =>
        state === null ? nothing : button(session.t(label), open, { kind: isDue(state) ? 'primary' : '' }),
      remove: isDone(state) ? () => forgetSeat(library, seat) : undefined,
    };
  }

  function refresh(): void {
    void peek(games)
      .then(
        (found) => ([states, problem] = [found, undefined]),
        (error: unknown) => (problem = asFailure(error)),
      )
      .then(() => session.notify());
  }

  refresh();
  return {
    server,
    refresh,
    problem: () => problem && html`<p class="blunder" role="alert">${causeText(session.t, problem)}</p>`,
    rows() {
      const kept = new Set(library.entries.map(({ table }) => table));
      return savedSeats(library, server)
        .filter((seat) => !kept.has(seat.table) || states.get(seatKey(seat))?.offer)
        .map(row);
    },
  };
}
