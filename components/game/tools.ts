import type { Snapshot } from '../../src/referee/source.js';
import { ICONS } from '../controls.js';
import type { Dialog, DialogHost } from '../frame/dialog.js';
import { isBlank } from '../keeping/entry.js';
import type { Keeper } from '../keeping/keeper.js';
import { loadChunk } from '../loading/chunk.js';
import type { OnlineHost } from '../online/host.js';
import type { Tool } from '../session/activity.js';

type Dialogs = typeof import('../dialogs/index.js');

const loadOnline = (): Promise<typeof import('../online/index.js')> => loadChunk(() => import('../online/index.js'));

/** The buttons of `<crossways-game>`: those to show where there is room, and those for its menu. */
export function gameTools(
  host: DialogHost & Element,
  keeper: Keeper,
  snapshot: Snapshot,
  learn: () => unknown,
  online?: OnlineHost,
): { main: Tool[]; more: Tool[] } {
  const { session } = host;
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
  const isReplay = !isPlayed && keeper.current?.activity.source.state.mode === 'replay';
  const isStudy = !isPlayed && !isReplay;
  const friend =
    online &&
    isPlayed &&
    allows.replace &&
    dialog('ui.friend', ICONS.friend, async () => (await loadOnline()).friendDialog(online));
  const newGame =
    isPlayed &&
    allows.replace &&
    dialog('ui.new', ICONS.add, ({ newGameDialog }) => newGameDialog(host, keeper, friend || undefined));
  const isAtTable = !!session.activity!.link;
  const games = dialog('ui.games', ICONS.games, async ({ gamesDialog }) =>
    gamesDialog(host, keeper, online && (await loadOnline()).tableList(online)),
  );
  const hasGames =
    online !== undefined ||
    keeper.library.key !== '' ||
    keeper.library.entries.some((entry) => !isBlank(entry) && entry.id !== keeper.current?.saved?.entry.id);
  // Against a bot, playing on from an earlier move is a takeback.
  const mayPlayOn =
    !live &&
    allows.replace &&
    allows.share &&
    (!isPlayed || session.settings.takebacks || snapshot.status.turn === null);
  const playOn = {
    ...dialog('moves.play-on', ICONS.play, ({ playOnDialog }) => playOnDialog(host, keeper)),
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
    hasGames && allows.replace && games,
    allows.share && dialog('ui.share', ICONS.share, ({ shareDialog }) => shareDialog(host, keeper)),
  ];
  const mayStudy =
    !isStudy && allows.study && source.record && (session.settings.hints || !isPlayed || snapshot.status.turn === null);
  const more = [
    isAtTable && friend,
    isAtTable && newGame,
    isStudy && mayPlayOn && playOn,
    isStudy && rules,
    isPlayed && allows.replace && !isAtTable && { label: 'ui.learn', icon: ICONS.learn, run: learn },
    mayStudy && { label: 'ui.study', icon: ICONS.study, run: () => keeper.study() },
  ];
  return { main: main.filter((tool) => !!tool), more: more.filter((tool) => !!tool) };
}
