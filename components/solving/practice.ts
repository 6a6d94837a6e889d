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

function puzzlesOf(game: GameRecord, mistakes: readonly Mistake[]): { puzzle: Puzzle; played: string }[] {
  return mistakes.map(({ index, best }) => {
    const record = upTo(game, index);
    const id = mistakeId(record);
    return { puzzle: { id, record, solution: [best], themes: [], goal: 'best' }, played: game.moves[index] };
  });
}

/** The `mistakes` of the screen beneath, or else all of the library's. Those not yet solved come first. */
export async function openPractice(
  { session, navigator }: NavigatingElement,
  { mistakes, id, queue: earlier = [], choices }: Partial<Screen>,
  beneath?: Activity,
): Promise<Solving | undefined> {
  const { library } = session;
  const progress = new Progress(library, 'mistakes');
  const record = beneath?.source.line ?? beneath?.source.record;
  const found = mistakes
    ? record
      ? puzzlesOf(record, mistakes)
      : []
    : library.entries.flatMap((entry) => puzzlesOf(entry.record, ownMistakes(entry)));
  const rank = (each: string): number =>
    earlier.includes(each) ? earlier.indexOf(each) : earlier.length + Number(progress.resultOf(each).end === 'solved');
  const all = [...new Map(found.map((each) => [each.puzzle.id, each])).values()].sort(
    (a, b) => rank(a.puzzle.id) - rank(b.puzzle.id),
  );
  const queue = all.map(({ puzzle }) => puzzle.id);

  function open(place: number, made?: string[][]): Promise<Solving> {
    const { puzzle, played } = all[place];
    const back = { label: 'puzzle.back', icon: ICONS.close, run: () => navigator.back(), pinned: true };
    const goOn = (): unknown => navigator.replace(() => open(place + 1));
    const next = place + 1 < all.length && { label: 'puzzle.next', icon: ICONS.next, run: goOn };
    const setting: Setting = {
      screen: () => ({ kind: 'practice', id: puzzle.id, mistakes, queue }),
      name: (t) => `${t('puzzle.mistakes')} · ${t('puzzle.place', { n: place + 1, count: all.length })}`,
      progress,
      showsStreak: false,
      mistake: played,
      tools: next ? [back, { ...next, label: 'puzzle.skip' }] : [back],
      onward: next || back,
    };
    return Solving.set(session, puzzle, setting, made);
  }

  const place = queue.indexOf(id!);
  return all.length === 0 ? undefined : place < 0 ? open(0) : open(place, choices);
}
