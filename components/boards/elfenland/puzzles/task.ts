// Elfenland's best journey. The planner is exact, so any journey that makes as much is right.

import { LAST_ROUND } from '../../../../src/games/elfenland/pieces.js';
import type { ElfenlandTown, ElfenlandView } from '../../../../src/games/elfenland/types.js';
import type { Engine } from '../../../../src/methods.js';
import type { Judgement } from '../../../../src/referee/exercise.js';
import { playAll } from '../../../../src/referee/moves.js';
import { inEnglish } from '../../../../src/text/english.js';
import type { Figures, GameRecord, Statement, View } from '../../../../src/types.js';
import type { SetOwnTask, Task } from '../../../solving/task.js';
import { addCatalogue } from '../../../text/language.js';
import { JOURNEY_MESSAGES } from './messages.js';

addCatalogue('elfenland-puzzles', JOURNEY_MESSAGES);

const phrase = (name: string, figures: Figures = {}): Statement =>
  inEnglish({ code: `puzzle.${name}`, figures }, JOURNEY_MESSAGES);

async function journeyTask(engine: Engine, start: ElfenlandView): Promise<Task> {
  const seat = start.turn!;
  const { markers, townCard } = start.seats[seat];
  const target = (await engine.planJourney(start)).value;
  const unit = start.round === LAST_ROUND && townCard ? 'points' : 'markers';
  const inUnits = (value: number): number => (unit === 'points' ? value : value - markers.length);
  const after = async (view: View, legs: string[]): Promise<View> => (await engine.preview(view, legs)).view;

  /** Names the first town that no best journey goes on to. A poor payment alone is not blamed, since the board chose it. */
  async function whyShort(view: View, legs: string[]): Promise<Statement> {
    const towns = legs.map((leg) => leg.split(' ')[1] as ElfenlandTown);
    for (const [index, town] of towns.entries()) {
      const via = towns.slice(0, index + 1);
      const asPaid = await engine.planJourney(await after(view, legs.slice(0, index + 1)));
      const repaid = await engine.planJourney(view, { via });
      const value = via.every((each, leg) => repaid.legs[leg]?.to === each) ? repaid.value : asPaid.value;
      if (value < target)
        return phrase(`short.${unit}`, { n: index + 1, town, count: inUnits(value), other: inUnits(target) });
    }
    return phrase('short.stop');
  }

  async function judge(chosen: string[], view: View, record: GameRecord): Promise<Judgement> {
    const moves = (await playAll(engine, record, chosen)).at(-1)!.moves.slice(record.moves.length);
    const stops = moves.includes('stop');
    const legs = stops ? moves.slice(0, moves.indexOf('stop')) : moves;
    const { value } = await engine.planJourney(await after(view, legs), stops ? { via: [], exact: true } : {});
    if (value < target) return { outcome: 'wrong', reasons: [await whyShort(view, legs)] };
    return { outcome: stops ? 'solved' : 'right' };
  }

  return {
    title: phrase(`title.${unit}`, { count: inUnits(target) }),
    goal: phrase(`goal.${unit}`, { count: inUnits(target), seat }),
    judge,
    async hints(view) {
      const { legs } = await engine.planJourney(view);
      if (legs.length === 0) return [phrase('hint.stay')];
      return [phrase('hint.end', { town: legs.at(-1)!.to }), phrase('hint.start', { town: legs[0].to })];
    },
    answer: async (view) => (await engine.planJourney(view)).moves,
  };
}

export const setOwnTask: SetOwnTask<ElfenlandView> = (engine, { goal = 'journey' }, view) =>
  goal === 'journey' && view.phase === 'travel' ? journeyTask(engine, view) : undefined;
