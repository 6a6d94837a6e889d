import { isShortOfGrey } from '../../../src/games/highway/grey.js';
import type { HighwayView } from '../../../src/games/highway/types.js';
import type { Engine } from '../../../src/methods.js';
import type { Preview } from '../../../src/types.js';
import { readProposal, withIllegal, type Proposal } from './proposal.js';

/** A move on show, with the engine's word on it. */
export interface Ghost extends Preview<HighwayView> {
  move: string;
  proposal?: Proposal;
  /** The points that it earns at once. */
  gain: number;
  /** What it gives up: the game, every way on from the mover's pillars, or just the last road in the supply. */
  risk?: 'loses' | 'closed' | 'stuck' | 'last-road';
  /** Whether it leaves too little grey for the roads in the supply. */
  leavesLittleGrey: boolean;
  /** The position that it was tried in. */
  before: HighwayView;
}

async function riskOf(engine: Engine, mover: number, { view, effects }: Preview<HighwayView>): Promise<Ghost['risk']> {
  const { cars, roads } = view.supplies[mover];
  if (view.winners.includes(mover)) return undefined;
  if (view.turn === null) return roads ? 'loses' : 'last-road';
  if (!cars) return undefined;
  if (!roads) return 'last-road';
  if (effects.some(({ code }) => code === 'highway.closed')) return 'closed';
  if (view.out.includes(mover)) return 'stuck';
  // Given the turn again, a seat that cannot build goes out.
  const again = await engine.preview({ ...view, turn: mover, seat: mover, carsToPick: 0 }, []);
  return again.view.out.includes(mover) ? 'stuck' : undefined;
}

export async function ghostOf(engine: Engine, before: HighwayView, move: string): Promise<Ghost> {
  const preview = await engine.preview(before, move);
  const proposal = readProposal(move);
  const mover = before.turn!;
  const view = preview.legal || !proposal ? preview.view : withIllegal(before, proposal);
  const risk = preview.legal && proposal?.from ? await riskOf(engine, mover, preview) : undefined;
  const usesGrey = view.supplies[mover].grey < before.supplies[mover].grey;
  const leavesLittleGrey = usesGrey && view.turn !== null && isShortOfGrey(view, mover);
  const gain = view.scores[mover] - before.scores[mover];
  return { ...preview, view, move, proposal, gain, risk, leavesLittleGrey, before };
}
