import { html } from 'lit';
import { infoOf } from '../../src/games/catalogue.js';
import type { GameInfo } from '../../src/games/contract.js';
import { askedSeats, AUTO_BOT, DEFAULT_BOT, levelOf } from '../../src/referee/seats.js';
import type { Options } from '../../src/types.js';
import { loadBoard } from '../boards/load.js';
import { button } from '../controls.js';
import type { Dialog } from '../frame/dialog.js';
import type { Games } from '../game/games.js';
import type { Tool } from '../session/activity.js';
import type { Session } from '../session/session.js';
import { addCatalogue } from '../text/language.js';
import { replaceGame } from './confirm.js';
import { BOT_SEATS, optionFields, ownOptions, seatFields, setupStyles } from './setup-fields.js';

const playersOf = ({ settings }: Session): string[] => ['human', AUTO_BOT, ...BOT_SEATS, ...Object.keys(settings.bots)];

const startRow = ({ t }: Session, start: () => void): unknown =>
  html`<div class="actions row">${button(t('setup.start'), start, { kind: 'primary' })}</div>`;

/** The page's own game, whatever has been opened since, with the options that it was last played with. */
export async function usualSetup({ session, page, nextSetup }: Games): Promise<{ info: GameInfo; options: Options }> {
  const { view } = session.snapshot!;
  const info = infoOf(page.game || view.game);
  if (info.id !== view.game) addCatalogue(`${info.id}-board`, (await loadBoard(info.id)).messages);
  return { info, options: ownOptions(info, info.id === nextSetup.game ? nextSetup.options : page.options) };
}

/** Seats, levels and options for a new game. `online` is the way to play it with a friend instead. */
export async function newGameDialog(games: Games, online?: Tool): Promise<Dialog> {
  const { session } = games;
  const { view, meta, seats: playing } = session.snapshot!;
  const { info, options } = await usualSetup(games);
  const isLikeShown = info.id === view.game && playing.length > 0 && !playing.includes('remote');
  const seats = isLikeShown ? askedSeats(playing, meta) : [...games.page.seats];
  const start = (): void => replaceGame(games, () => games.startNew({ game: info.id, seats, options }));
  return {
    title: 'ui.new',
    styles: setupStyles,
    render: () => [
      online && button(session.t(online.label), () => session.attempt(online.run), { icon: online.icon }),
      seatFields(session, seats, playersOf(session), info),
      optionFields(session, info, options),
      startRow(session, start),
    ],
  };
}

/** The seats, to play on from the position on show. */
export function playOnDialog(games: Games): Dialog {
  const { session } = games;
  const { view, seats: playing } = session.snapshot!;
  const players = playersOf(session);
  const known = games.shown?.source.state.seats ?? [];
  const seats = view.scores.map((_, seat) => {
    if (players.includes(playing[seat]) || levelOf(playing[seat])) return playing[seat];
    return seat === view.turn ? 'human' : levelOf(known[seat]) ? known[seat] : DEFAULT_BOT;
  });
  const start = (): void => replaceGame(games, () => games.playOn(seats));
  return {
    title: 'moves.play-on',
    styles: setupStyles,
    render: () => [seatFields(session, seats, players), startRow(session, start)],
  };
}
