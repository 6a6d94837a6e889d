import type { Position } from '../../binding/position.js';
import { Kernel } from './kernel.js';
import { COSTS, COUNTERS, KINDS, ROADS } from './map.js';
import { formatMove, splitMove } from './notation.js';
import type { ElfenlandChoices, ElfenlandTerrain } from './types.js';

export function choices(position: Position): ElfenlandChoices {
  const moves = position.turn() === position.seat ? position.moves() : [];
  const result: ElfenlandChoices = {
    forced: moves.length === 1 ? formatMove(moves[0]) : null,
    draws: [],
    placements: [],
    blocks: [],
    legs: [],
    discards: [],
    proposedDiscards: [],
    keeps: [],
  };
  if (moves.length === 0) return result;
  const kernel = new Kernel(position);
  for (const move of moves) {
    const { verb, place, kind } = splitMove(move);
    const counter = COUNTERS[kind];
    const { id: road, terrain } = ROADS[place];
    if (verb === 'draw') result.draws.push(counter ?? 'pile');
    if (verb === 'block') result.blocks.push(road);
    if (verb === 'stop') result.legs = kernel.onward().map(({ legs }) => legs[0]);
    if (verb === 'discard') result.discards.push(KINDS[kind]);
    if (verb === 'keep') result.keeps.push({ counter, secret: kernel.own.secretCounters.includes(counter) });
    if (verb === 'place') {
      const price = COSTS[counter][terrain as ElfenlandTerrain] as number;
      result.placements.push({ move: formatMove(move), counter, road, price });
    }
  }
  if (kernel.view.phase === 'discard') result.proposedDiscards = kernel.best([], true).discards;
  return result;
}
