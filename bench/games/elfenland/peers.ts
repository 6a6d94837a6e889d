// The best journey as an integer program, for the HiGHS solver.

import loadHighs from 'highs';
import type { Peers } from '../../contract.js';
import { solverHands, withScore } from './hands.js';
import { ANY, problemOf, type Problem, type Way } from './problem.js';

const sum = (terms: string[]): string => terms.join(' ');

/**
 * `x` counts the uses of each way that the hand can pay for, `end` marks the last town and `take` each marker. A flow
 * from the start, one unit for each marker, keeps the journey in one piece. Towns out of reach are left out.
 */
function programOf({ town: start, hand, wanted, penalties, ways: allWays }: Problem): { text: string; offset: number } {
  const cards = hand.reduce((total, count) => total + count);
  const payable = allWays.filter((way) => way.canPay);
  const inReach = new Set([start]);
  for (const town of inReach) for (const way of payable) if (way.from === town) inReach.add(way.to);
  const towns = [...inReach];
  const ways = payable.filter((way) => inReach.has(way.from));
  const isWanted = (town: number): boolean => ((wanted >> town) & 1) === 1;
  const markers = towns.filter(isWanted);
  const terms = (name: string, factor: (way: Way) => number): string[] =>
    ways.flatMap((way, index) => (factor(way) ? `${factor(way) > 0 ? '+' : ''}${factor(way)} ${name}${index}` : []));
  const into =
    (town: number) =>
    (way: Way): number =>
      Number(way.to === town) - Number(way.from === town);

  const objective = [
    ...markers.map((town) => `+16 take${town}`),
    ...towns.map((town) => `-${16 * penalties[town]} end${town}`),
    ...terms('x', (way) => -way.price),
  ];
  const purses = [...hand, cards].flatMap((count, kind) => {
    const spent = terms('x', (way) => (kind === ANY || way.kind === kind ? way.price : 0));
    return spent.length > 0 ? `${sum(spent)} <= ${count}` : [];
  });
  const constraints = [
    ...purses,
    ...towns.map((town) => `${sum(terms('x', into(town)))} -1 end${town} = ${town === start ? -1 : 0}`),
    ...towns.slice(1).map((town) => `${sum(terms('flow', into(town)))} ${isWanted(town) ? `-1 take${town}` : ''} = 0`),
    ...markers.map((town) => `${sum(terms('x', (way) => Number(way.to === town)))} -1 take${town} >= 0`),
    ...ways.map((_, index) => `flow${index} -${Math.min(cards, markers.length)} x${index} <= 0`),
  ];
  const text = [
    `Maximize\n${sum(objective)}`,
    `Subject To\n${constraints.join('\n')}`,
    `General\n${ways.map((_, index) => `x${index}`).join(' ')}`,
    `Binary\n${[...towns.map((town) => `end${town}`), ...markers.map((town) => `take${town}`)].join(' ')}`,
    'End',
  ].join('\n');
  const taken = penalties.filter((_, town) => town > 0 && !isWanted(town)).length;
  return { text, offset: 16 * taken + cards };
}

export default {
  'solver-journeys': [
    {
      name: 'the HiGHS solver',
      note: 'It is a general solver, and its time includes reading each problem from text. It gets four hands, since others take it seconds.',
      async prepare({ core }) {
        const highs = await loadHighs();
        const programs = solverHands(core).map((hand) => programOf(problemOf(core, hand)));
        return () =>
          programs.reduce(
            (digest, { text, offset }) =>
              withScore(digest, Math.round(highs.solve(text, { output_flag: false }).ObjectiveValue) + offset),
            0,
          );
      },
    },
  ],
} satisfies Peers;
