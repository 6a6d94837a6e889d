// The four ways to end a road, and the engine's word on those that a pillar lacks.

import type { HighwayEnding, HighwayPillarChoices, HighwayView } from '../../../src/games/highway/types.js';
import type { Engine } from '../../../src/methods.js';
import type { Statement } from '../../../src/types.js';
import { placesIn } from './places.js';
import { spell } from './proposal.js';

export const WAYS = ['up', 'down', 'exit', 'junction'] as const;
export type Way = (typeof WAYS)[number];

/** The rule that bars each way that has no legal move. */
export type Bars = Partial<Record<Way, Statement>>;

export function wayOf(pillar: HighwayPillarChoices, { kind, height }: HighwayEnding): Way {
  if (kind !== 'road') return kind;
  return height > pillar.height ? 'up' : 'down';
}

export const endingsOf = (pillar: HighwayPillarChoices, way: Way): HighwayEnding[] =>
  pillar.endings.filter((ending) => wayOf(pillar, ending) === way);

/** Tries the cheapest ending of each missing way at a place that is clear, to hear which rule it breaks. */
export async function barsOf(engine: Engine, view: HighwayView, pillar: HighwayPillarChoices): Promise<Bars> {
  const [to] = placesIn(pillar.grid, () => 0);
  const moves: Record<Way, string> = {
    up: spell({ kind: 'road', from: pillar, to, height: pillar.height + 1 }),
    down: spell({ kind: 'road', from: pillar, to, height: pillar.height - 1 }),
    exit: spell({ kind: 'exit', from: pillar, to, height: 0 }),
    junction: spell({ kind: 'junction', from: pillar, to, height: 2 }),
  };
  const missing = WAYS.filter((way) => !endingsOf(pillar, way).length);
  const answers = missing.map(async (way) => [way, (await engine.preview(view, moves[way])).broken]);
  return Object.fromEntries(await Promise.all(answers));
}
