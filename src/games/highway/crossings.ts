import type { Fact } from '../../text/format.js';

/** Effects with all the crossings that earn a car as one, in the place of the first. */
export function joinCrossings(effects: Fact[]): Fact[] {
  const crossings = effects.filter(({ code }) => code === 'highway.scores');
  if (crossings.length < 2) return effects;
  const all = (name: string) => [...new Set(crossings.map(({ figures }) => figures[name]))];
  const [sides, owners] = [all('side'), all('owner')];
  const figures = { side: sides.length > 1 ? 'both' : sides[0], count: crossings.length, roads: all('road') };
  const joined: Fact =
    owners.length > 1
      ? { code: 'highway.scores-mixed', figures: { ...figures, owners } }
      : { code: 'highway.scores-many', figures: { ...figures, owner: owners[0] } };
  return effects.flatMap((effect) => (effect === crossings[0] ? joined : crossings.includes(effect) ? [] : effect));
}
