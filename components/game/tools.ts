import type { Snapshot } from '../../src/referee/source.js';
import { ICONS } from '../controls.js';
import type { Dialog } from '../frame/dialog.js';
import { isBlank } from '../keeping/entry.js';
import { loadChunk } from '../loading/chunk.js';
import type { Tool } from '../session/activity.js';
import { loadOnline } from './game-page.js';
import type { Games } from './games.js';

type Dialogs = typeof import('../dialogs/index.js');

/** The buttons of `<crossways-game>`: those to show where there is room, and those for its menu. */
export function gameTools(games: Games, snapshot: Snapshot, learn: () => unknown): { main: Tool[]; more: Tool[] } {
  const { element: host, session } = games;
  const { kind } = host.navigator.top!;
  if (kind === 'editor') return { main: [], more: [] };
  const { source, standsAlone } = session.activity!;
  const { allows, index, moves, seats, view, live } = snapshot;
  const dialog = (label: string, icon: string, make: (dialogs: Dialogs) => Dialog | Promise<Dialog>): Tool => ({
    label,
    icon,
    run: async () => host.openDialog(await make(await loadChunk(() => import('../dialogs/index.js')))),
  });
  const rules = dialog('ui.rules', ICONS.rules, ({ rulesDialog }) => rulesDialog(host));
  if (standsAlone) return { main: [rules], more: [] };

  const isPlayed = seats.length > 0;
  const isBehind = isPlayed && index < moves.length;
  const [isReplay, isStudy, isAtTable] = ['replay', 'study', 'table'].map((each) => kind === each);
  const friend =
    !!host.server &&
    isPlayed &&
    allows.replace &&
    dialog('ui.friend', ICONS.friend, async () => (await loadOnline()).friendDialog(games));
  const newGame =
    isPlayed &&
    allows.replace &&
    dialog('ui.new', ICONS.add, ({ newGameDialog }) => newGameDialog(games, friend || undefined));
  const { key } = session.library;
  const hasOthers = (): boolean =>
    session.library.entries.some((each) => !isBlank(each) && each.id !== games.shown?.entry?.id);
  const myGames =
    allows.replace &&
    (!!host.server || key !== '' || hasOthers()) &&
    dialog('ui.games', ICONS.games, async ({ gamesDialog }) =>
      gamesDialog(games, host.server ? (await loadOnline()).tableList(games) : undefined),
    );
  // Against a bot, playing on from an earlier move is a takeback.
  const mayPlayOn =
    !live &&
    allows.replace &&
    allows.share &&
    (!isPlayed || session.settings.takebacks || snapshot.status.turn === null);
  const playOn = {
    ...dialog('moves.play-on', ICONS.play, ({ playOnDialog }) => playOnDialog(games)),
    disabled: view.turn === null,
  };

  const main = [
    isBehind && { label: 'moves.last', icon: ICONS.last, run: () => source.goTo(Infinity), pinned: true },
    !isBehind &&
      allows.undo !== undefined &&
      session.settings.takebacks && {
        label: 'ui.undo',
        icon: ICONS.undo,
        run: () => source.undo!(),
        disabled: !allows.undo,
        pinned: true,
      },
    mayPlayOn && (isBehind || isReplay) && { ...playOn, pinned: true },
    !isAtTable && friend && { ...friend, pinned: !isBehind },
    !isStudy && rules,
    !isAtTable && newGame,
    !isReplay && myGames,
    allows.share && dialog('ui.share', ICONS.share, ({ shareDialog }) => shareDialog(games)),
  ];
  const mayStudy =
    !isStudy && allows.study && source.record && (session.settings.hints || !isPlayed || snapshot.status.turn === null);
  const more = [
    isReplay && myGames,
    isAtTable && friend,
    isAtTable && newGame,
    isStudy && mayPlayOn && playOn,
    isStudy && rules,
    isPlayed && allows.replace && !isAtTable && { label: 'ui.learn', icon: ICONS.learn, run: learn },
    mayStudy && { label: 'ui.study', icon: ICONS.study, run: () => games.study() },
  ];
  return { main: main.filter((tool) => !!tool), more: more.filter((tool) => !!tool) };
}
