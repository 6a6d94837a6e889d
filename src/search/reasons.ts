// Chooses a move's reasons: the stakes, then what decides, and nothing where there is nothing to see.

import { asDeed, endOf } from '../games/lines.js';
import { gameOf } from '../queries/views.js';
import type { Fact } from '../text/format.js';
import type { Figures, Reason } from '../types.js';
import { differences, finale, LIKELY, type Replayed, type Sighting } from './contrast.js';
import type { Line } from './slices.js';
import { INACCURATE_LOSS } from './verdict.js';

const MOST_REASONS = 3;
/** The least worth that is mentioned unasked: of a gain; of a drawback, or a gain beside the stakes; of either far off. */
const LEAST_GAIN = 0.5;
const WEIGHTY = 1.2;
const LEAST_FAR_OFF = 1.6;
/** A move that leaves one side the first chance, where another left it the second or more, has decided the game. */
const HOPELESS = 0.02;
const IN_THE_GAME = 0.2;

export type Claim = Fact & Pick<Reason, 'tone'>;
type Topical = { topic: string; fact: Fact };

export const pro = (fact: Fact): Claim => ({ ...fact, tone: 'for' });
export const con = (fact: Fact): Claim => ({ ...fact, tone: 'against' });
const said = (name: string, figures: Figures = {}): Fact => ({ code: `line.${name}`, figures });

/** To four places, as a review rounds its losses. */
export const isClearlyBetter = (one: Line, other: Line): boolean =>
  Number((one.value - other.value).toFixed(4)) >= INACCURATE_LOSS;

/** How the line ends the game, if it does. Only an end that is at hand or proved is told as certain. */
function stakes(line: Replayed): Claim[] {
  const { turns, winners, isOver, isWon, isLost } = line;
  const { value, winsIn } = line.line;
  const last = turns.length - 1;
  if (isOver && last === 0 && !isLost) {
    if (winners.length > 0) return [pro(said(isWon ? 'wins' : 'shares'))];
    return [(value >= 0.5 ? pro : con)(said('ends'))];
  }
  if (winsIn) return [pro(said('wins-by-force', { turns: winsIn }))];
  if (!isWon && !isLost) return winners.length > 0 ? [pro(line.at(last, said('sharing')))] : [];
  const name = isWon ? 'winning' : last <= 1 ? 'loses' : 'losing';
  return [(isWon ? pro : con)(line.at(last, said(name, { ...asDeed(finale(turns[last])), winners })))];
}

/** A rival's threat to win that still stands where a poor line stops. */
function peril(line: Replayed): Claim[] {
  const { turns, mover, isOver } = line;
  if (isOver || line.line.value >= 0.5) return [];
  const { commentary } = gameOf(turns[0].before);
  for (const turn of turns) {
    if (turn.seat === mover || turn !== turns.findLast(({ seat }) => seat === turn.seat)) continue;
    const menace = commentary.menace({ ...turn, after: endOf(turns) }, mover);
    if (menace?.wins) return [con(line.at(turns.length - 1, said('peril', asDeed(menace.deed))))];
  }
  return [];
}

function missedWin(line: Replayed, best: Replayed): Claim[] {
  if (best.winsAtOnce) return [con(said('misses-win'))];
  if (best.line.winsIn) return [con(said('misses-forced-win', { turns: best.line.winsIn }))];
  return best.isWon && line.line.value < LIKELY ? [con(said('misses-winning-line'))] : [];
}

/** Leaves out what the stakes have said already, or have made pointless. */
const isNews = ({ isOver, turns }: Replayed, { topic, turn }: Sighting): boolean =>
  !isOver || (topic !== 'win' && (turn === 0 || turn < turns.length - 1));

/** What is worth saying of the line by itself, weightiest first. After the mover's turn, one thing on each topic. */
function notable(line: Replayed, sign: 1 | -1): (Sighting & { fact: Fact })[] {
  const least = (turn: number): number => (turn > line.players ? LEAST_FAR_OFF : sign > 0 ? LEAST_GAIN : WEIGHTY);
  const seen = line.sightings.flatMap(({ fact, ...each }) =>
    fact && sign * each.worth >= least(each.turn) ? { ...each, fact: line.at(each.turn, fact) } : [],
  );
  return seen.filter(
    (each) => each.turn === 0 || each === seen.find(({ topic, turn }) => topic === each.topic && turn > 0),
  );
}

/** A mistake says only what goes wrong. */
export function forMistake(line: Replayed, best: Replayed): Claim[] {
  const danger = [...stakes(line).map(con), ...(peril(best).length > 0 ? [] : peril(line))];
  const isThrownAway = danger.length === 0 && line.line.value <= HOPELESS && best.line.value >= IN_THE_GAME;
  const ending = [...danger, ...missedWin(line, best)];
  const causes = differences(best, line).flatMap(({ good, bad }) => {
    if (bad && bad.edge >= (good?.edge ?? 0)) return isNews(line, bad) ? con(line.at(bad.turn, bad.fact)) : [];
    // Beside a game that is lost or a win that is missed, a lesser gain is no matter.
    return good && ending.length === 0 ? con(said('misses', { ...good.fact.figures, gain: good.fact.code })) : [];
  });
  if (isThrownAway) ending.unshift(con(said('all-but-loses')));
  const claims = [...ending, ...causes.slice(0, ending.length > 0 ? 1 : 2)];
  return claims.length > 0 ? claims : [con(said('worse-placed'))];
}

/** What a move gains over one that is clearly worse; or failing that, what goes wrong with that one and not with it. */
function advantages(line: Replayed, worse: Replayed): Topical[] {
  const found = differences(line, worse);
  const gained = found.flatMap(({ topic, good }) => (good ? { topic, fact: line.at(good.turn, good.fact) } : []));
  if (!gained.some(({ topic }) => topic === 'win')) {
    const [danger] = peril(line).length > 0 ? [] : peril(worse);
    if (worse.isLost) gained.unshift({ topic: 'win', fact: said('holds-off', { winners: worse.winners }) });
    else if (danger) gained.unshift({ topic: 'win', fact: said('no-peril', { seat: danger.figures.seat }) });
  }
  if (line.line.value >= 1 - HOPELESS && worse.line.value <= 1 - IN_THE_GAME) {
    gained.unshift({ topic: 'win', fact: said('all-but-wins') });
  }
  const { topic, bad } = found[0] ?? {};
  if (gained.length > 0 || !bad) return gained;
  const { when: _when, reply: _reply, ...deed } = bad.fact.figures;
  return [{ topic, fact: bad.fact.code === 'line.deed' ? said('avoids', deed) : said('unlike', asDeed(bad.fact)) }];
}

/** A good move says what it gains, and last its chief drawback. `other` is the move to set it beside. */
export function forGoodMove(line: Replayed, other?: Replayed): Claim[] {
  const ending = stakes(line);
  const gains = notable(line, 1);
  // However good a move is, to pass up a win is its chief drawback.
  const missed = other?.winsAtOnce && !line.winsAtOnce ? missedWin(line, other) : [];
  if (ending.length > 0) {
    const earned = gains.find((each) => each.turn === 0 && each.worth >= WEIGHTY && isNews(line, each));
    return [...ending, ...(earned && !line.isLost ? [pro(earned.fact)] : []), ...missed];
  }

  const isAhead = other && isClearlyBetter(line.line, other.line);
  const decisive = isAhead ? advantages(line, other) : [];
  const isSaid = ({ topic, turn, fact }: (typeof gains)[number]): boolean =>
    decisive.some((each) => each.fact.code === fact.code || (turn > 0 && each.topic === topic));
  const merits = [...decisive, ...gains.filter((each) => !isSaid(each))].map(({ fact }) => fact);
  if (isAhead && decisive.length === 0) merits.unshift(said('better-placed'));
  else if (!isAhead && other && merits.length < 2) merits.push(said('close'));
  else if (merits.length === 0) merits.push(said('quiet'));
  // On a topic where the move is the better one, what it still concedes would only muddle the point.
  const conceded = notable(line, -1).filter(({ topic }) => !decisive.some((each) => each.topic === topic));
  const drawbacks = [...missed, ...peril(line), ...conceded.map(({ fact }) => con(fact))].slice(0, 1);
  return [...merits.slice(0, MOST_REASONS - drawbacks.length).map(pro), ...drawbacks];
}

/** What to look for in a line. */
export function ideaOf(line: Replayed): Fact {
  const { turns, winners, isWon, isLost } = line;
  const { move, winsIn } = line.line;
  if (turns.length === 1 && winners.length > 0 && !isLost) return said(isWon ? 'idea.win' : 'idea.share');
  if (winsIn) return said('idea.force', { turns: winsIn });
  const merits = notable(line, 1).map(({ fact }) => fact);
  return gameOf(turns[0].before).commentary.idea(merits, move);
}
