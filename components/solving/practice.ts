// A person's own mistakes, set one after another as puzzles in the widget where they were made.

import type { Puzzle } from '../../src/puzzles/puzzle.js';
import { upTo } from '../../src/referee/moves.js';
import { hashText } from '../../src/seed.js';
import type { GameRecord } from '../../src/types.js';
import { ICONS } from '../controls.js';
import type { Mistake } from '../session/reviewer.js';
import type { Session } from '../session/session.js';
import { Progress } from './progress.js';
import { Solving } from './solving.js';

export interface ReviewedGame {
  record: GameRecord;
  mistakes?: readonly Mistake[];
}

function puzzlesOf({ record: game, mistakes = [] }: ReviewedGame): { puzzle: Puzzle; played: string }[] {
  return mistakes.map(({ index, best }) => {
    const record = upTo(game, index);
    const id = `mistake-${hashText(JSON.stringify([record.game, record.seed, record.moves])).toString(36)}`;
    return { puzzle: { id, record, solution: [best], themes: [], goal: 'best' }, played: game.moves[index] };
  });
}

/** Those not yet solved come first. With `persist`, that is remembered. */
export async function practise(session: Session, games: readonly ReviewedGame[], persist = ''): Promise<void> {
  const { activity, reviewer } = session;
  const wasReviewing = reviewer?.isOpen;
  const progress = new Progress(persist, 'mistakes');
  const isSolved = (id: string): number => Number(progress.resultOf(id).end === 'solved');
  const all = games.flatMap(puzzlesOf).sort((a, b) => isSolved(a.puzzle.id) - isSolved(b.puzzle.id));

  async function goBack(): Promise<void> {
    await session.show(activity!);
    session.reviewer = reviewer;
    if (wasReviewing) await reviewer.open();
    session.notify();
  }

  async function show(place: number): Promise<void> {
    const before = session.activity;
    const { puzzle, played } = all[place];
    const back = { label: 'puzzle.back', icon: ICONS.close, run: goBack, pinned: true };
    const next = place + 1 < all.length && { label: 'puzzle.next', icon: ICONS.next, run: () => show(place + 1) };
    const solving = await Solving.set(session, puzzle, {
      name: (t) => `${t('puzzle.mistakes')} · ${t('puzzle.place', { n: place + 1, count: all.length })}`,
      progress,
      showsStreak: false,
      mistake: played,
      tools: next ? [back, { ...next, label: 'puzzle.skip' }] : [back],
      onward: next || back,
    });
    if (session.activity === before) await session.show(solving);
  }

  await show(0);
}
