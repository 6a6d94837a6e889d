// The worst that the next rival could do, in one turn or two, if the mover did nothing.

import { spell } from '../binding/moves.js';
import type { Position } from '../binding/position.js';
import { asDeed, playLine, type Menace, type Turn } from '../games/lines.js';
import { gameOf, openView } from '../queries/views.js';
import { seedWords, viewSeed } from '../seed.js';
import { inEnglish } from '../text/english.js';
import type { Fact } from '../text/format.js';
import type { Threat } from '../types.js';
import { finale } from './contrast.js';
import { searchOptions } from './effort.js';
import { checkQuestion } from './shortlist.js';
import { searchLines, type Task } from './slices.js';

/** The rival's best few turns are tried. Where it has no more moves than `FEW_MOVES` and no secrets, all are. */
const LINES = 5;
const FEW_MOVES = 200;

const isGreater = (one: Menace, other?: Menace): boolean =>
  !other || (!!one.wins === !!other.wins ? one.size > other.size : !!one.wins);

export function threat(position: Position, given: unknown): Task<Threat | null> {
  const { commentary, info, messages } = gameOf(position);
  const { budget, seed } = checkQuestion(position, searchOptions(given, []));

  return function* (slot) {
    const mover = position.turn();
    if (mover === null) return null;
    const guessed = info.secrets ? position.deal(seedWords(seed ?? viewSeed(position.view(mover)))) : position;
    const skipped = commentary.skipTurn(guessed);
    const rivals = skipped && openView(position.binding, skipped);
    const seat = rivals?.turn() ?? mover;
    if (!rivals || seat === mover) return null;

    const lines = yield* searchLines({ position: rivals, budget, seed, lines: info.secrets ? 1 : LINES }, slot);
    const legal = info.secrets ? [] : rivals.moves();
    const turns = [
      ...lines.map(({ move, followers }) => [move, ...followers]),
      ...(legal.length <= FEW_MOVES ? legal.map((move) => [move]) : []),
    ].map((line) => playLine(rivals, line, commentary)[0]);

    const menaceIn = (turn: Turn): Menace | undefined => {
      const { winners } = turn.after.status();
      if (String(winners) === String(seat)) return { size: Infinity, wins: true, deed: finale(turn) };
      return winners.length > 0 ? undefined : commentary.menace(turn, mover);
    };
    let [turn] = turns;
    let greatest: Menace | undefined;
    for (const each of turns) {
      const menace = menaceIn(each);
      if (menace && isGreater(menace, greatest)) [turn, greatest] = [each, menace];
    }

    const moves = turn.moves.map((move) => spell(rivals, move));
    const said: Fact = greatest
      ? {
          code: greatest.wins ? 'line.threat-to-win' : 'line.threat',
          figures: { ...asDeed(greatest.deed), reply: moves[0] },
        }
      : { code: 'line.no-threat', figures: {} };
    const view = rivals.view(seat);
    return {
      seat,
      view,
      moves,
      statement: inEnglish(said, messages),
      supposed: (commentary.supposed?.(view) ?? []).map((fact) => inEnglish(fact, messages)),
    };
  };
}
