// Elfenland's puzzles: the best journey with one hand, which the planner proves on the solver's view alone.

import type { Build } from '../../../../src/core/core.js';
import { LAST_ROUND } from '../../../../src/games/elfenland/pieces.js';
import type { ElfenlandJourney, ElfenlandTown, ElfenlandView } from '../../../../src/games/elfenland/types.js';
import type { Core } from '../../../../src/methods.js';
import { upTo } from '../../../../src/referee/moves.js';
import type { GameRecord } from '../../../../src/types.js';
import type { Draft, Finder } from '../../finder.js';

const FEWEST_MARKERS = 4;
const RARE_THEMES = ['all-markers', 'town-card', 'obstacle'];
/** How many legs ahead a traveller looks who solves the puzzles of level 1, and of level 2. */
const LOOKAHEADS = [1, 3];

const travellersView = (core: Core, record: GameRecord): ElfenlandView => core.view(record, core.status(record).turn);

/** The journey through just those towns, paid for as well as can be. */
const through = (core: Core, view: ElfenlandView, via: ElfenlandTown[]): ElfenlandJourney =>
  core.planJourney(view, { via, exact: true });

/** Whether every other first leg, however it is paid for, leads to less. At least one must look as good. */
function hasOneStart(core: Core, view: ElfenlandView, best: ElfenlandJourney): boolean {
  const others = core.legalMoves(view).filter((move) => move !== 'stop' && move.split(' ')[1] !== best.legs[0].to);
  const { markers } = view.seats[view.turn as number];
  const tempts = others.some((move) => !markers.includes(move.split(' ')[1] as ElfenlandTown));
  return tempts && others.every((move) => core.planJourney(core.preview(view, move).view).value < best.value);
}

/** What a traveller makes who takes, each time, the leg that does best within `lookahead` legs. */
function shortSightedValue(core: Core, view: ElfenlandView, lookahead: number): number {
  const rank = ({ value, cardsLeft }: ElfenlandJourney): number => value * 100 + cardsLeft;
  const bestWithin = (via: ElfenlandTown[], legs: number): ElfenlandJourney => {
    const here = through(core, view, via);
    const further = legs > 0 ? here.next.map((town) => bestWithin([...via, town], legs - 1)) : [];
    return further.reduce((best, journey) => (rank(journey) > rank(best) ? journey : best), here);
  };
  for (const via: ElfenlandTown[] = []; ;) {
    const { legs, value } = bestWithin(via, lookahead);
    if (legs.length === via.length) return value;
    via.push(legs[via.length].to);
  }
}

function themesOf(view: ElfenlandView, { legs, markers }: ElfenlandJourney): string[] {
  const own = view.seats[view.turn as number];
  const isBlocked = ({ from, to, by }: (typeof legs)[number]): boolean =>
    (by === 'ride' || by === 'caravan') && [from, to].sort().join('-') in view.obstacles;
  const themes = {
    'all-markers': own.markers.length + markers.length === 20,
    'town-card': view.round === LAST_ROUND && own.townCard !== null,
    obstacle: legs.some(isBlocked),
    boatman: legs.some(({ by }) => by === 'boatman'),
    backtrack: legs.some(({ to }, index) => to === legs[index - 1]?.from),
    caravan: legs.some(({ by }) => by === 'caravan'),
    raft: legs.some(({ by }) => by === 'raft'),
    journey: true,
  };
  return Object.entries(themes).flatMap(([name, holds]) => (holds ? name : []));
}

function* drafts({ core }: Build, game: GameRecord): Generator<Draft> {
  const log = core.log(game, null);
  const starts = log.filter(({ seat, index }) => seat !== log[index - 1]?.seat || log[index - 1].move === 'pass');
  for (const { index } of starts) {
    const record = upTo(game, index);
    const view = travellersView(core, record);
    if (view.phase !== 'travel') continue;
    const best = core.planJourney(view);
    if (best.markers.length < FEWEST_MARKERS || !hasOneStart(core, view, best)) continue;
    const solvedAt = LOOKAHEADS.findIndex((lookahead) => shortSightedValue(core, view, lookahead) === best.value);
    const level = 1 + (solvedAt < 0 ? LOOKAHEADS.length : solvedAt);
    yield { record, solution: best.moves, themes: themesOf(view, best), level, goal: 'journey' };
  }
}

function isSound({ core }: Build, { record, solution }: Draft): boolean {
  const view = travellersView(core, record);
  const best = core.planJourney(view);
  const made = core.preview(view, solution.slice(0, -1));
  return made.legal && through(core, made.view, []).value === best.value && hasOneStart(core, view, best);
}

const rankOf = ({ themes, level }: Draft): number => level + 3 * Number(RARE_THEMES.includes(themes[0]));

export const journeys: Finder = {
  drafts: (build, game) => [...drafts(build, game)].sort((a, b) => rankOf(b) - rankOf(a)),
  isSound,
};
