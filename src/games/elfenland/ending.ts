import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { EndingFacts } from '../contract.js';
import { onPoints, runnerUp } from '../ending.js';
import { LAST_ROUND } from './pieces.js';
import type { ElfenlandSeat, ElfenlandView } from './types.js';

function scoreOf({ markers: towns, townCard }: ElfenlandSeat, seat: number, score: number): Fact {
  const markers = towns.length;
  const figures = { seat, score, markers };
  if (townCard === null) return { code: 'elfenland.score.markers', figures };
  const count = markers - score;
  return { code: `elfenland.score.${count > 0 ? 'away' : 'home'}`, figures: { ...figures, count, town: townCard } };
}

export function ending(position: Position): EndingFacts {
  // A spectator sees the town cards just when they count, and of a hand only its size.
  const view = position.view<ElfenlandView>(null);
  const { winners, seats, round } = view;
  const scores = seats.map((own, seat) => scoreOf(own, seat, view.scores[seat]));
  const isEarly = round < LAST_ROUND;
  const score = view.scores[winners[0]];
  const level = [...seats.keys()].filter((seat) => view.scores[seat] === score);
  if (level.length === 1) {
    const code = `elfenland.end.${isEarly ? 'all-markers' : 'points'}`;
    return { code, figures: { ...onPoints(view), round }, scores };
  }
  const held = seats.map((own) => (isEarly ? own.openCounters.length + own.secretCounters.length : own.hiddenCards));
  const figures = { winners, seats: level, score, count: held[winners[0]] };
  const code = `elfenland.end.${isEarly ? 'counters' : 'cards'}`;
  return winners.length > 1
    ? { code: `${code}-shared`, figures, scores }
    : { code, figures: { ...figures, next: runnerUp(view, held, level) }, scores };
}
