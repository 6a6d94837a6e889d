import type { Position } from '../../binding/position.js';
import type { EndingFacts } from '../contract.js';
import { onPoints } from '../ending.js';
import type { TradewaysView } from './types.js';

export function ending(position: Position): EndingFacts {
  const view = position.view<TradewaysView>(null);
  const { target } = view.options;
  const result = onPoints(view);
  const scores = view.scores.map((score, seat) => {
    const unsold = Object.values(view.goods[seat]).reduce((sum, count) => sum + count);
    return { code: `tradeways.score.${unsold > 0 ? 'unsold' : 'sales'}`, figures: { seat, score, unsold } };
  });
  return result.score >= target
    ? { code: 'tradeways.end.target', figures: { ...result, target }, scores }
    : { code: 'tradeways.end.idle', figures: { ...result, moves: view.idleMoves }, scores };
}
