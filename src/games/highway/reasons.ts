// What a player could see in a line of Highway: the cars that each seat earns or could earn, and pieces running out.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures } from '../../types.js';
import { effectsOf, howSoon, inLine, isShort, pointsIn, rivalWeight, type Observation, type Turn } from '../lines.js';
import { whyOut } from './ending.js';
import { CAR_TYPES } from './names.js';
import { splitMove } from './notation.js';
import type { HighwayView } from './types.js';

export interface ReasonExports {
  highwayBestCars(position: number, seat: number): number;
}

/** The worth of a point that is scored, of a car within the mover's reach, and of one on offer to a rival. */
const SCORED = 1.6;
const IN_REACH = 1.3;
const OFFERED = 0.6;
/** The worth of a grey piece, while there are plenty and once they run short. */
const GREY = 0.35;
const SCARCE_GREY = 0.6;
/** What a road takes on average, if the grey is to last. */
const GREY_A_ROAD = 2;
/** The worth of a second way on, and of a third. */
const WAY = 1;
const MOST_WAYS = 3;
const STUCK = 5;
const WINNING = 20;

export const fact = (name: string, figures: Figures = {}): Fact => ({ code: `highway.${name}`, figures });

/** The most cars that one road could earn the seat; -1 if it has no road to lay. */
export const bestCars = (position: Position, seat: number): number =>
  position.request<ReasonExports>().highwayBestCars(position.address, seat);

/** In missions the last car ends the game, but need not win it. */
export const winsWith = ({ options, supplies }: HighwayView, seat: number, cars: number): boolean =>
  options.mode !== 'missions' && cars > 0 && cars >= supplies[seat].cars;

/** The figures for `{near>highway.near}`: the city object or the ramp that is nearest to where a turn's road ends. */
export function landmark({ before, moves }: Turn): Figures {
  const { city, posts } = before.view<HighwayView>(null);
  const { x, y } = splitMove(moves[0]);
  const distance = (spot: { x: number; y: number }): number => Math.hypot(spot.x - x, spot.y - y);
  const marks = [
    ...city.map((object, index) => ({
      away: distance(object),
      figures: { near: 'object', object: object.kind, index },
    })),
    ...posts.flatMap((foot, post) =>
      foot.kind === 'foot' ? { away: distance(foot), figures: { near: 'ramp', ramp: foot.owner, post } } : [],
    ),
  ];
  return marks.toSorted((a, b) => a.away - b.away)[0].figures;
}

/** What a turn scores, and the figures for `{ways>highway.by}`. */
function earnings(turn: Turn): Figures {
  const all = (name: string): Figures[] => effectsOf([turn], turn.seat, `highway.${name}`);
  const [crossings, [area], matches] = [all('scores'), all('area'), all('match')];
  const ways = ['exit', 'area', 'run', 'loop', 'rainbow', 'match'].filter((name) => all(name).length > 0);
  if (crossings.length > 0) ways.unshift(crossings.length === 1 ? 'crossing' : 'crossings');
  return {
    seat: turn.seat,
    amount: pointsIn(turn),
    unit: turn.before.setup.options.mode === 'missions' ? 'points' : 'cars',
    ways,
    count: crossings.length,
    roads: crossings.map(({ road }) => road),
    ...(crossings.length === 1 && { side: crossings[0].side, owner: crossings[0].owner }),
    ...(area && { area: area.object }),
    ...(matches.length > 0 && { matches: matches.length }),
  };
}

/** The figures for `{last>highway.last}`. */
export const lastCars = (count: number): Figures => ({ count, last: count === 1 ? 'one' : 'many' });

/** What a turn that scores does. */
export function deed(turn: Turn): Fact {
  const [cars] = effectsOf([turn], turn.seat, 'highway.cars');
  const figures = { ...earnings(turn), ...landmark(turn) };
  if (cars?.left !== 0) return fact('deed.earns', figures);
  return fact('deed.finishes', { ...figures, ...lastCars(Number(cars.count)) });
}

/** What the road leaves for the next rival to earn. */
function* reply(turns: Turn[], view: HighwayView): Generator<Observation> {
  const [{ seat: mover, before, after }] = turns;
  const seat = view.turn!;
  if (seat === mover) return;
  const [was, count] = [Math.max(bestCars(before, seat), 0), bestCars(after, seat)];
  if (winsWith(view, seat, was) && !winsWith(view, seat, count)) {
    yield { topic: 'win', worth: 2 * WINNING, fact: fact('stops-win', { seat, ...lastCars(was) }) };
    return;
  }
  const worth = (was - count + Number(count === 0)) * OFFERED * rivalWeight(after);
  if (count === 0) yield { topic: 'reply', worth, fact: fact('leaves-none', { seat }) };
  else if (count < was) yield { topic: 'reply', worth, fact: fact('denies', { seat, was, count }) };
  // Where the line has the reply, that says it better.
  else yield { topic: 'reply', worth, fact: turns.length === 1 ? fact('leaves', { seat, count }) : undefined };
}

/** What the mover can earn next: if nobody interferes, and after the replies. */
function* prospects(turns: Turn[], view: HighwayView): Generator<Observation> {
  const [{ seat, after }] = turns;
  const unopposed = bestCars(after, seat);
  if (winsWith(view, seat, unopposed)) {
    yield { topic: 'win', worth: WINNING, fact: fact('threatens', { seat, ...lastCars(unopposed) }) };
  }
  const turn = turns.findIndex((each) => each.after.turn() === seat);
  if (turn < 1) return;
  const count = bestCars(turns[turn].after, seat);
  if (count === 0) yield { topic: 'score', turn, worth: 0, fault: fact('no-reach', { seat }) };
  else {
    // Where the line has the mover's next turn, that says it better.
    const prepares = fact('prepares', { seat, count });
    yield { topic: 'score', turn, worth: count * IN_REACH, [isShort(turns) ? 'fact' : 'merit']: prepares };
  }
}

/** Having laid every road is no fault. */
function* deadEnd(turns: Turn[]): Generator<Observation> {
  const [{ seat, after }] = turns;
  if (bestCars(after, seat) < 0) {
    const why = whyOut(after, seat);
    if (why !== 'roads') yield { topic: 'stuck', worth: -STUCK, fact: fact('last-road', { seat, why }) };
    return;
  }
  for (const [turn, { effects }] of turns.entries()) {
    const out = effects.find(({ code, figures }) => code === 'highway.out' && figures.seat === seat);
    if (out && out.figures.why !== 'roads')
      yield { topic: 'stuck', turn, worth: -STUCK, fact: inLine(turns, turn, out) };
  }
}

function* pieces({ seat, moves }: Turn, { posts, supplies }: HighwayView): Generator<Observation> {
  const { verb, detail } = splitMove(moves[0]);
  const ways = posts.reduce((sum, { owner, open }) => sum + (owner === seat ? open : 0), 0);
  const fault = ways === 1 ? fact('one-way', { seat }) : undefined;
  // The junction's own observation is light, so that it does not come before what the road earns.
  const branch = verb === 'junction' ? OFFERED : 0;
  if (branch) yield { topic: 'ways', worth: branch, fact: fact('branches', { seat }) };
  if (supplies[seat].roads > 1) yield { topic: 'ways', worth: Math.min(ways, MOST_WAYS) * WAY - branch, fault };
  if (verb === 'exit') return;
  const count = detail - Number(verb === 'junction');
  const { grey, roads, cars } = supplies[seat];
  const needed = Math.min(roads, cars);
  const isScarce = grey < GREY_A_ROAD * needed;
  const spends = fact(isScarce ? 'spends' : 'builds-high', { seat, count, grey });
  yield {
    topic: 'grey',
    worth: needed > 0 ? -count * (isScarce ? SCARCE_GREY : GREY) : 0,
    fact: grey < needed ? spends : undefined,
    merit: count <= GREY_A_ROAD ? fact('saves', { seat, grey }) : undefined,
    fault: isScarce || count > GREY_A_ROAD ? spends : undefined,
  };
}

function* carPick({ seat, moves }: Turn, { supplies, out }: HighwayView): Generator<Observation> {
  const type = CAR_TYPES[splitMove(moves[0]).detail];
  const isSafe = supplies.every(
    ({ carTypes }, rival) => rival === seat || out.includes(rival) || !carTypes.includes(type),
  );
  if (isSafe) yield { topic: 'car', worth: OFFERED, fact: fact('unmatchable', { type }) };
}

function* scoring(turns: Turn[], place: number): Generator<Observation> {
  const turn = turns[place];
  const worth = pointsIn(turn) * SCORED;
  if (worth === 0) return;
  if (place === 0) yield { topic: 'score', worth, fact: fact('earns', earnings(turn)) };
  else if (turn.seat === turns[0].seat) {
    const { seat, amount, unit, roads } = earnings(turn);
    const figures = { seat, amount, unit, roads, ...howSoon(turns, place) };
    yield { topic: 'score', turn: place, worth, fact: fact('will-earn', figures) };
  } else {
    yield {
      topic: 'reply',
      turn: place,
      worth: -worth * rivalWeight(turn.after),
      fact: inLine(turns, place, deed(turn)),
    };
  }
}

export function observe(turns: Turn[]): Observation[] {
  const [turn] = turns;
  const view = turn.after.view<HighwayView>(null);
  const { verb } = splitMove(turn.moves[0]);
  const found = turns.flatMap((_, place) => [...scoring(turns, place)]);
  if (view.turn === null || verb === 'place') return found;
  if (verb === 'car') return [...found, ...carPick(turn, view)];
  const trapped = turn.effects.find(
    ({ code, figures }) => code === 'highway.out' && figures.seat !== turn.seat && figures.why === 'room',
  );
  if (trapped) found.push({ topic: 'trap', worth: STUCK, fact: fact('traps', trapped.figures) });
  return [...found, ...reply(turns, view), ...prospects(turns, view), ...deadEnd(turns), ...pieces(turn, view)];
}
