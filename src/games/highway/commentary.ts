// Highway's lines in words.

import type { Position } from '../../binding/position.js';
import type { Fact } from '../../text/format.js';
import type { Figures } from '../../types.js';
import { endOf, inLine, type Commentary, type Measure, type Turn } from '../lines.js';
import { joinCrossings } from './crossings.js';
import { splitMove } from './notation.js';
import { bestCars, fact, placements, reasons } from './reasons.js';
import type { HighwayView } from './types.js';

/** What one more of each is worth, beside a point that is scored. */
const WEIGHTS = { reply: 1.25, in: 2.5, offer: 0.6, open: 0.3, yellow: 0.3, grey: 0.12, room: 0.0002 };

/** The idea behind each reason that is a merit. */
const IDEAS: Record<string, string> = {
  wins: 'win',
  out: 'trap',
  run: 'mission',
  area: 'mission',
  loop: 'mission',
  rainbow: 'mission',
  scores: 'cross',
  'scores-many': 'cross',
  'scores-mixed': 'cross',
  exit: 'exit',
  match: 'match',
  denies: 'deny',
  'leaves-none': 'deny',
  prepares: 'prepare',
  branches: 'branch',
};

const HANDS_OVER = ['highway.leaves', 'highway.allows-win'];
const repeats = {
  'highway.deed.crosses': HANDS_OVER,
  'highway.deed.crosses-exits': HANDS_OVER,
  'highway.deed.exits': HANDS_OVER,
  'highway.line.own-offer': ['highway.prepares'],
  'highway.line.rival-offer': ['highway.leaves', 'highway.leaves-none'],
  'highway.line.own-grey': ['highway.spends'],
};

function idea(all: Fact[], move: number): Fact {
  const { verb } = splitMove(move);
  const isDoomed = all.some(({ code }) => code === 'highway.loses' || code === 'highway.closed');
  const names = all.map(({ code }) => IDEAS[code.replace('highway.', '')]);
  const name = names.find((each) => each && !(isDoomed && each === 'trap'));
  return fact(`idea.${name ?? (verb === 'car' || verb === 'place' ? verb : 'thrift')}`);
}

const pointsIn = ({ seat, before, after }: Turn): number => after.status().scores[seat] - before.status().scores[seat];
const unitOf = ({ setup }: Position): string => (setup.options.mode === 'missions' ? 'points' : 'cars');

/** The figures for `{near>highway.near}`: the city object or the ramp that is nearest to where a move ends. */
function landmark({ city, posts }: HighwayView, move: number): Figures {
  const { x, y } = splitMove(move);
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

function deed(turn: Turn, viewer: number): Fact {
  const { seat, moves, effects, before } = turn;
  const { verb } = splitMove(moves[0]);
  if (verb === 'car') return fact('deed.car', { seat, type: effects[0].figures.type });
  const amount = pointsIn(turn);
  const figures = { seat, amount, unit: unitOf(before), ...landmark(before.view(null), moves[0]) };
  if (verb === 'place') return fact('deed.places', figures);
  const crossing = joinCrossings(effects).find(({ code }) => code.startsWith('highway.scores'));
  if (crossing) {
    const { owner, count = 1 } = crossing.figures;
    const whose = owner === undefined ? 'mixed' : `${owner === viewer ? 'own' : 'their'}${count === 1 ? '' : '-many'}`;
    return fact(verb === 'exit' ? 'deed.crosses-exits' : 'deed.crosses', { ...figures, ...crossing.figures, whose });
  }
  return fact(`deed.${verb === 'exit' ? 'exits' : amount > 0 ? 'scores' : 'builds'}`, figures);
}

function putOut(turns: Turn[]): Fact | undefined {
  const isOut = ({ code, figures }: Fact): boolean => code === 'highway.out' && figures.seat === turns[0].seat;
  const out = turns.flatMap(({ effects }) => effects).find(isOut);
  return out && fact('line.out', out.figures);
}

function measuresOf(turns: Turn[], view: HighwayView, seat: number): Measure[] {
  const [{ seat: mover, before }] = turns;
  const end = endOf(turns);
  const isOwn = seat === mover;
  const isIn = !view.out.includes(seat);
  const canBuild = isIn && view.turn !== null;
  const measure = (name: string, amount: number, weight: number, fault?: Fact): Measure => ({
    code: `highway.line.${isOwn ? 'own' : 'rival'}-${name}`,
    amount,
    weight: isOwn ? weight : -weight / (view.players - 1),
    figures: { seat, unit: unitOf(end) },
    fault,
  });
  const open = view.posts.reduce((sum, post) => sum + (post.owner === seat ? post.open : 0), 0);
  const scoring = isOwn ? [] : turns.filter((turn) => turn.seat === seat && pointsIn(turn) > 0);
  const blame = (turn: Turn): Fact => inLine('line.deed', turns, turn, deed(turn, mover));
  const shared = [
    measure(
      'score',
      view.scores[seat] - before.status().scores[seat],
      1,
      scoring.length === 1 ? blame(scoring[0]) : undefined,
    ),
    measure('offer', canBuild ? Math.max(bestCars(end, seat), 0) : 0, canBuild ? WEIGHTS.offer : 0),
    measure('open', open, WEIGHTS.open),
    measure('yellow', view.supplies[seat].yellow, WEIGHTS.yellow),
    measure('grey', view.supplies[seat].grey, WEIGHTS.grey),
    measure('room', canBuild ? placements(end, seat) : 0, canBuild ? WEIGHTS.room : 0),
  ];
  if (isOwn) return [...shared, measure('in', Number(isIn), WEIGHTS.in, putOut(turns))];
  const reply = turns.find((turn) => turn.seat === seat);
  const earned = reply ? pointsIn(reply) : 0;
  return [...shared, measure('reply', earned, WEIGHTS.reply, earned > 0 ? blame(scoring[0]) : undefined)];
}

function measures(turns: Turn[]): Measure[] {
  const view = endOf(turns).view<HighwayView>(null);
  return view.scores.flatMap((_, seat) => measuresOf(turns, view, seat));
}

function loss(turns: Turn[]): Fact | undefined {
  const last = turns[turns.length - 1];
  const { winners, scores, supplies } = last.after.view<HighwayView>(null);
  const mover = turns[0].seat;
  if (winners.includes(last.seat) && supplies[last.seat].cars === 0 && last.seat !== mover) {
    return inLine('highway.line.last-car', turns, last, deed(last, mover));
  }
  const out = unitOf(last.after) === 'cars' ? putOut(turns) : undefined;
  return out ?? fact('line.outscored', { winners, score: scores[winners[0]], next: scores[mover] });
}

function skipTurn(position: Position): HighwayView | undefined {
  const view = position.view<HighwayView>(null);
  if (view.phase !== 'build') return undefined;
  let turn = view.turn as number;
  do turn = (turn + 1) % view.players;
  while (view.out.includes(turn));
  return { ...view, turn };
}

const continuesTurn = (move: number): boolean => splitMove(move).verb === 'car';

export const commentary: Commentary = { reasons, idea, continuesTurn, deed, measures, repeats, loss, skipTurn };
