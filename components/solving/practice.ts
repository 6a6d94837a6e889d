// A person's own mistakes, set one after another as puzzles in the widget where they were made.

import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { upTo } from '../../src/referee/moves.js';
import type { GameRecord } from '../../src/types.js';
import { ICONS } from '../controls.js';
import type { NavigatingElement } from '../frame/navigating-element.js';
import { ownMistakes, type Mistake } from '../keeping/entry.js';
import type { Screen } from '../navigation/screen.js';
import type { Activity } from '../session/activity.js';
import { mistakeId, Progress } from './progress.js';
import { Solving } from './solving.js';
import type { Setting } from './state.js';

/** Puzzles that come one after another. */
interface Sitting {
  /** Of a mistake, `played` is the turn that was. */
  items: { puzzle: Puzzle; played?: string[] }[];
  progress: Progress;
  name: Setting['name'];
}

function itemsOf(game: GameRecord, mistakes: readonly Mistake[]): Sitting['items'] {
  return mistakes.map(({ index, length = 1 }) => {
    const record = upTo(game, index);
    const puzzle: Puzzle = { id: mistakeId(record), record, solution: [], themes: [] };
    return { puzzle, played: game.moves.slice(index, index + length) };
  });
}

/** Opens the screen's puzzle, or else the first. */
export async function practise(
  { session, navigator }: NavigatingElement,
  { mistakes, theme, id, choices }: Partial<Screen>,
  { items, progress, name }: Sitting,
): Promise<Solving | undefined> {
  const queue = items.map(({ puzzle }) => puzzle.id);

  function open(place: number, made?: string[][]): Promise<Solving> {
    const { puzzle, played } = items[place];
    const back = { label: 'puzzle.back', icon: ICONS.close, run: () => navigator.back(), pinned: true };
    const goOn = (): unknown => navigator.replace(() => open(place + 1));
    const next = place + 1 < items.length && { label: 'puzzle.next', icon: ICONS.next, run: goOn };
    const setting: Setting = {
      screen: () => ({ kind: 'practice', id: puzzle.id, mistakes, theme, queue }),
      name: (t) => `${name(t)} · ${t('puzzle.place', { n: place + 1, count: items.length })}`,
      progress,
      showsStreak: false,
      mistake: played,
      tools: () => (next ? [back, { ...next, label: 'puzzle.skip' }] : [back]),
      onward: () => next || back,
    };
    return Solving.set(session, puzzle, setting, made);
  }

  const place = queue.indexOf(id!);
  return items.length === 0 ? undefined : place < 0 ? open(0) : open(place, choices);
}

/** The `mistakes` of the screen beneath, or else all of the library's. Those not yet solved come first. */
export function openPractice(
  element: NavigatingElement,
  screen: Partial<Screen>,
  beneath?: Activity,
): Promise<Solving | undefined> {
  const { library } = element.session;
  const { mistakes, queue: earlier = [] } = screen;
  const progress = new Progress(library, 'mistakes');
  const record = beneath?.source.line ?? beneath?.source.record;
  const found = mistakes
    ? record
      ? itemsOf(record, mistakes)
      : []
    : library.entries.flatMap((entry) => itemsOf(entry.record, ownMistakes(entry)));
  const rank = (each: string): number =>
    earlier.includes(each) ? earlier.indexOf(each) : earlier.length + Number(progress.resultOf(each).end === 'solved');
  const items = [...new Map(found.map((each) => [each.puzzle.id, each])).values()].sort(
    (a, b) => rank(a.puzzle.id) - rank(b.puzzle.id),
  );
  return practise(element, screen, { items, progress, name: (t) => t('puzzle.mistakes') });
}
