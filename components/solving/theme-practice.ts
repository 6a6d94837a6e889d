// A few of the shipped puzzles on one theme, set in the widget whose review found the habit.

import type { NavigatingElement } from '../frame/navigating-element.js';
import type { Screen } from '../navigation/screen.js';
import { loadPuzzles, shippedInput } from '../puzzle/load.js';
import { themeName } from './panel.js';
import { practise } from './practice.js';
import { Progress } from './progress.js';
import type { Solving } from './solving.js';

const PUZZLES_A_SITTING = 5;

/** The easiest that are not yet done. */
export async function openThemePractice(
  element: NavigatingElement,
  screen: Screen,
  signal: AbortSignal,
): Promise<Solving | undefined> {
  const { game, theme, queue } = screen;
  const { library } = element.session;
  const progress = new Progress(library, 'themes');
  const isDone = (id: string): number => Number(!!progress.resultOf(id).end);
  const all = (await loadPuzzles(shippedInput(game), signal)).filter(({ themes }) => themes.includes(theme!));
  const chosen =
    queue?.flatMap((id) => all.filter((each) => each.id === id)) ??
    all.sort((a, b) => isDone(a.id) - isDone(b.id) || (a.level ?? 0) - (b.level ?? 0)).slice(0, PUZZLES_A_SITTING);
  const items = chosen.map((each) => ({ puzzle: { ...each, record: each.start.record! } }));
  return practise(element, screen, { items, progress, name: (t) => themeName(t, theme!) });
}
