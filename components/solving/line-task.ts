// A puzzle whose solution is a line of play. Any other answer is searched beside the solution's.

import { infoOf } from '../../src/games/catalogue.js';
import type { Engine } from '../../src/methods.js';
import type { Puzzle } from '../../src/puzzles/puzzle.js';
import type { Judgement } from '../../src/referee/exercise.js';
import { beginsWith, playAll } from '../../src/referee/moves.js';
import { INACCURATE_LOSS } from '../../src/search/verdict.js';
import type { GameRecord, Hint, Status, View } from '../../src/types.js';
import { hintsFrom, phrase, type MovesOf, type Task } from './task.js';

/** Enough for a move's own reasons, and for the rest of its turn. */
export const BRIEF = { iterations: 100 };
const REPLY_LEVEL = 4;
/** What may be lost by a move that does just what the solution's does, from a neighbouring point. */
const SAME_IDEA_LOSS = 0.15;

const hasWon = ({ winners }: Status, seat: number): boolean => winners.length === 1 && winners[0] === seat;

export async function lineTask(engine: Engine, puzzle: Puzzle, start: View, movesOf: MovesOf): Promise<Task> {
  const solver = start.turn!;
  const base = puzzle.record.moves.length;
  const given = puzzle.solution.length > 0 ? puzzle.solution : [(await engine.analyse(start)).hints[0].move];
  const solved = (await playAll(engine, puzzle.record, given)).at(-1)!;
  const log = await engine.log(solved, solver, base);
  const solution = solved.moves.slice(base);
  /** Moves that only complete a turn are played for the solver, like the replies. */
  const isChoice = (seat: number | null, move: string, index: number): boolean =>
    seat === solver && (index === base || !infoOf(start.game).playsItself?.(move));
  const count = log.filter(({ seat, move, index }) => isChoice(seat, move, index)).length;
  const mustWin = (puzzle.goal ?? 'win') === 'win' && hasWon(await engine.status(solved), solver);
  let choicesLeft = count;

  /** The solution's next move, while play keeps to it. */
  const scripted = ({ moves }: GameRecord): string | undefined =>
    beginsWith(solved.moves, moves) ? solved.moves[moves.length] : undefined;
  const bestMove = async (view: View, record: GameRecord): Promise<string> =>
    scripted(record) ?? (await engine.analyse(view, { lines: 1 })).hints[0].move;
  const bestHint = async (view: View, record: GameRecord): Promise<Hint> =>
    (await engine.analyse(view, { ...BRIEF, moves: [await bestMove(view, record)] })).hints[0];

  /** What some moves do, apart from the very point at which they do it. */
  const deedsOf = async (view: View, moves: string[]): Promise<string> =>
    JSON.stringify((await engine.preview(view, moves)).effects, (key, value) =>
      ['x', 'y', 'text'].includes(key) ? undefined : value,
    );

  async function accept(after: GameRecord, made: number): Promise<Judgement> {
    const isLast = made >= choicesLeft;
    let record = after;
    let { turn } = await engine.status(record);
    while (turn !== null && (!isLast || scripted(record))) {
      const move =
        scripted(record) ?? (await engine.chooseMove(await engine.view(record, turn), { level: REPLY_LEVEL }));
      if (isChoice(turn, move, record.moves.length)) break;
      record = await engine.play(record, move);
      ({ turn } = await engine.status(record));
    }
    choicesLeft -= made;
    return { outcome: isLast || turn === null ? 'solved' : 'right', replies: record.moves.slice(after.moves.length) };
  }

  /** The rival's reply that leaves no win in one, or null if there is none. A search never misses either. */
  async function escapeFrom(record: GameRecord): Promise<string | null | undefined> {
    const { turn } = await engine.status(record);
    if (turn === null || turn === solver) return undefined;
    const reply = await engine.chooseMove(await engine.view(record, turn), { level: REPLY_LEVEL });
    const view = await engine.view(await engine.play(record, reply), solver);
    const [next] = view.turn === solver ? (await engine.analyse(view, BRIEF)).hints : [];
    return hasWon((await engine.preview(view, next?.move ?? [])).view, solver) ? null : reply;
  }

  async function judge(chosen: string[], view: View, record: GameRecord): Promise<Judgement> {
    const after = (await playAll(engine, record, chosen)).at(-1)!;
    const moves = after.moves.slice(record.moves.length);
    if (beginsWith(solved.moves, after.moves) || hasWon(await engine.status(after), solver)) {
      return accept(after, moves.length);
    }
    const best = await bestMove(view, record);
    if (String(moves) === best) return accept(after, 1);
    const escape = mustWin && choicesLeft === 2 && view.players === 2 ? await escapeFrom(after) : undefined;
    if (escape === null) return accept(after, 1);
    const { hints } = await engine.analyse(view, { moves: [best, moves] });
    const hint = hints.find(({ move, line }) => beginsWith([move, ...line], moves))!;
    const loss = hints[0].value - hint.value;
    if (escape && loss < INACCURATE_LOSS) {
      return { outcome: 'wrong', reasons: [phrase('escapes', { seat: 1 - solver })], refutation: [escape] };
    }
    const missesWin = mustWin && hasWon((await engine.preview(view, best)).view, solver);
    const isSameIdea = !mustWin && (await deedsOf(view, moves)) === (await deedsOf(view, [best]));
    const isAsGood = loss < (isSameIdea ? SAME_IDEA_LOSS : INACCURATE_LOSS);
    if (isAsGood && !missesWin) return accept(after, moves.length);
    return { outcome: 'wrong', reasons: hint.reasons, refutation: hint.line.slice(moves.length - 1) };
  }

  const kind = mustWin ? 'win' : count > 1 ? 'line' : 'best';
  return {
    title: phrase(`title.${kind}`, { count }),
    goal: phrase(`goal.${mustWin && count === 1 ? 'win-now' : kind}`, { count, seat: solver }),
    judge,
    async hints(view, record) {
      const [idea, ...told] = hintsFrom(await bestHint(view, record));
      // That the move wins is no news.
      return mustWin && choicesLeft === 1 ? [told[1] ?? idea] : [idea, told[0]];
    },
    async answer(view, record) {
      const moves = movesOf(await bestHint(view, record), view);
      const rest = solution.slice(record.moves.length - base);
      return scripted(record) && rest.length > 1 ? rest.slice(0, 1) : moves;
    },
  };
}
