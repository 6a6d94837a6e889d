// Keeps the table over a reload. It is stored as a view.

import { freshView } from '../../components/boards/elfenland/editor/edits.js';
import { COUNTERS, ROADS, TOWN_IDS } from '../../src/games/elfenland/map.js';
import type { ElfenlandView } from '../../src/games/elfenland/types.js';
import { DEVICE } from '../../components/keeping/storage.js';
import { migrate } from './migrate.js';

export const VIEW_KEY = 'crossways-planner:view';
/** Where the first release kept its table and language. It is read until there is a view, and never changed. */
const FIRST_RELEASE_KEY = 'crossways-planner';

const FRESH = freshView({
  players: 2,
  turn: 0,
  options: { rules: 'classic', boatman: true, stackObstacles: true, townCards: true },
});

/** Whether the editor can draw it. It may still be impossible, since a table is kept as it was tapped in. */
function isDrawable(saved: unknown): saved is ElfenlandView {
  const hasFieldsOf = (model: object, value: unknown): boolean =>
    Object.entries(model).every(
      ([key, field]) => field === null || Object(value)[key]?.constructor === field.constructor,
    );
  if (!hasFieldsOf(FRESH, saved)) return false;
  const { seats, players, turn, counters, obstacles } = saved as ElfenlandView;
  return (
    seats.length === players &&
    turn! in seats &&
    seats.every((seat) => hasFieldsOf(FRESH.seats[0], seat) && TOWN_IDS.includes(seat.town)) &&
    Object.keys({ ...counters, ...obstacles }).every(
      (road) => ROADS.some(({ id }) => id === road) && COUNTERS.includes(counters[road]),
    )
  );
}

export function loadView(): ElfenlandView {
  const saved = DEVICE.read(VIEW_KEY);
  if (isDrawable(saved)) return saved;
  const first = DEVICE.read(FIRST_RELEASE_KEY);
  return first ? migrate(first) : FRESH;
}

export const firstReleaseLanguage = (): unknown => Object(DEVICE.read(FIRST_RELEASE_KEY)).language;
