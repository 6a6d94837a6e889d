import type { Build, Rival, Workload } from '../contract.js';
import { sayInEnglish } from '../say.js';
import { spread, type Spread } from '../statistics.js';
import { checkAgreement, ratioOf, timeSides, type Breathe, type Side } from './timing.js';

const SCALAR_NOTE = 'It is the same core without SIMD, the instructions that work on several numbers at once.';

export interface RivalResult {
  name: string;
  /** Our own JavaScript with the core's algorithm, the core without SIMD, or a general library. */
  kind: 'javascript' | 'scalar' | 'peer';
  note?: string;
  rate: Spread;
  /** How many times as fast the core is. */
  ratio: Spread;
}

type RivalSide = Side & Omit<RivalResult, 'rate' | 'ratio'>;

export interface KernelResult {
  game: string;
  id: string;
  title: string;
  unit: string;
  /** The core's operations a second. */
  rate: Spread;
  rivals: RivalResult[];
}

export interface Builds {
  simd: Build;
  scalar: Build;
}

/** Every side of a workload, the core first, once all are seen to give the same answers. */
export async function prepareSides(
  workload: Workload,
  peers: Rival[],
  builds: Builds,
): Promise<{ sides: [Side, ...RivalSide[]]; operations: number }> {
  const { pass, operations } = workload.prepare(builds.simd);
  const scalar = workload.prepare(builds.scalar).pass;
  const sides: [Side, ...RivalSide[]] = [
    { name: 'the core', pass },
    { name: 'its scalar build', kind: 'scalar', note: SCALAR_NOTE, pass: scalar },
  ];
  for (const rival of [...workload.rivals, ...peers]) {
    const { name, note } = rival;
    const kind = peers.includes(rival) ? 'peer' : 'javascript';
    sides.push({ name, kind, note, pass: await rival.prepare(builds.simd) });
  }
  checkAgreement(workload.id, sides);
  return { sides, operations };
}

export async function measureKernel(
  game: string,
  workload: Workload,
  peers: Rival[],
  builds: Builds,
  msASide: number,
  breathe: Breathe,
): Promise<KernelResult> {
  const { sides, operations } = await prepareSides(workload, peers, builds);
  const times = await timeSides(
    sides.map(({ pass }) => pass),
    msASide,
    breathe,
  );
  const [coreRates, ...rivalRates] = times.map((own) => own.map((ms) => (operations * 1000) / ms));
  const [, ...rivalSides] = sides;
  const rivals = rivalSides.map(({ name, kind, note }, index) => {
    const rates = rivalRates[index];
    return { name, kind, note, rate: spread(rates), ratio: ratioOf(coreRates, rates) };
  });
  const { id, unit } = workload;
  return { game, id, title: sayInEnglish(`${game}.${id}`), unit, rate: spread(coreRates), rivals };
}
