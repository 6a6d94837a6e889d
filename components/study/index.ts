// The study board and the editors, which load on demand.

import type { Opening } from '../../src/referee/referee.js';
import { Study } from '../../src/referee/study.js';
import { furthestAlong, readTree } from '../../src/referee/variations.js';
import type { GameRecord } from '../../src/types.js';
import type { GameScreen, Origin } from '../game/game-screen.js';
import type { Games } from '../game/games.js';
import { draftsIn } from '../keeping/drafts.js';
import { continues, dealOf, isBlank, type Entry } from '../keeping/entry.js';
import type { Screen } from '../navigation/screen.js';
import type { Activity, ScreenActivity } from '../session/activity.js';
import type { Notice } from '../session/session.js';
import { addCatalogue } from '../text/language.js';
import { editDraft, editPosition } from './editing.js';
import { STUDY_MESSAGES } from './messages.js';
import { StudyBoard, TreeReplay } from './study-board.js';

addCatalogue('study', STUDY_MESSAGES);

export { editDraft };

/** A study board; or, for a replay, just its tree of variations. */
export async function openTree(games: Games, opening: Opening, origin: Origin): Promise<GameScreen> {
  const source = await new Study(games.session.engine).open(opening);
  return new (opening.mode === 'study' ? StudyBoard : TreeReplay)(games, source, origin);
}

/** A draft takes over no board, but a page that opens on one says that it is there. */
export function draftNotice(games: Games, game: string): Notice | undefined {
  const draft = draftsIn(games.session.library).find(({ view }) => view.game === game);
  const run = (): unknown => games.element.navigator.push(() => editDraft(games, draft!));
  return draft && { cause: 'study.draft', action: { label: 'games.resume', run }, isNews: true };
}

/** The editor of the draft under that key, or else of the position on the screen beneath. */
export async function reopenEditor(games: Games, key: string, beneath?: Activity): Promise<ScreenActivity | undefined> {
  const draft = draftsIn(games.session.library).find((each) => each.key === key);
  return draft ? editDraft(games, draft) : beneath && editPosition(games, key, beneath.source.snapshot);
}

/** Whether the player's study has all of a game's moves, or the game has since gone on along its main line. */
const isStudyOf = ({ study, opened, record }: Entry, game: GameRecord): boolean =>
  !!study &&
  !opened &&
  dealOf(record) === dealOf(game) &&
  (continues(game, record) || furthestAlong(readTree(record).root, game.moves).index === game.moves.length);

/** The study of the record on another screen: the one that the player has begun, or else a new one. */
export function openStudyOf(games: Games, { record: game, source }: GameScreen, screen?: Screen): Promise<GameScreen> {
  const entry = games.session.library.entries.find((each) => !isBlank(each) && isStudyOf(each, game));
  const begun = entry?.record;
  const record = !begun ? game : continues(game, begun) ? { ...begun, moves: game.moves } : begun;
  const seats = Array<string>(record.players).fill('human');
  const { index, line } = screen ?? { index: source.snapshot.index, line: source.state.record.moves };
  return games.open({ record, seats, mode: 'study', index, line }, { entry, onceChanged: true });
}
