// The entry of the build that `train/games/elfenland/belief.ts` drives: it plays games move by move, and writes each
// seat's clues beside its secrets. The product does not include it.

import { write } from '../../exchange';
import { Random } from '../../random';
import { countOf, faceDown, KIND_COUNT, MAX_HAND, sizeOf, UNKNOWN } from './bag';
import { ALL_CARDS } from './codes';
import { beginGame } from './deal';
import { isLegal } from './legal';
import { ROAD_COUNT, TOWN_CARD_COUNT, townOfCard } from './map';
import { makeMove, Move, Verb, verbOf, withoutImpliedCards } from './move';
import { playMove } from './play';
import { Phase, Position, POSITION_SIZE } from './position';
import { describeCards, describeTownCard, INPUTS } from './search/clues';
import { CLUES, COUNT_CLASSES } from './search/codes';
import { addItinerary } from './search/itinerary';
import { spareLine } from './search/line';
import { keptCounter } from './search/settle';
import { planTour, Style } from './search/planner';
import { forgetTours, playPlanned, tourOf, usualPlanningMove } from './search/rollout';

export { OUTPUT as outputAddress, outputLength, rewind } from '../../exchange';

/** Real players differ from the rollouts: one draw in this many is any, and one pass in this many a waiting move. */
const ODD_DRAWS: i32 = 3;
const WAITING_MOVES: i32 = 4;

const GAME = changetype<Position>(memory.data(POSITION_SIZE, 16));
const SEEN = changetype<Position>(memory.data(POSITION_SIZE, 16));
const STYLE = changetype<Style>(memory.data<i32>([24, 7, MAX_HAND, 1, 0]));
const RANDOM = changetype<Random>(memory.data(offsetof<Random>(), 4));

export function setUp(seed: i32, players: i32, amigo: bool): void {
  memory.fill(changetype<usize>(GAME), 0, POSITION_SIZE);
  GAME.random.seed(seed, seed * 0x9e3779b1, 0x85ebca6b, ~seed);
  RANDOM.seed(~seed, 1, seed, 2);
  GAME.players = players;
  GAME.amigo = amigo;
  GAME.boatman = GAME.stackObstacles = !amigo;
  GAME.townCards = GAME.silent = true;
  beginGame(GAME);
  forgetTours();
}

/** A legal move of that verb, if one of a few tries finds it. */
function anyMove(verb: Verb, usual: Move): Move {
  for (let tries = 0; tries < 20; tries++) {
    const move = makeMove(
      verb,
      verb == Verb.Place ? RANDOM.below(ROAD_COUNT) : 0,
      RANDOM.below(UNKNOWN + i32(verb == Verb.Draw)),
    );
    if (isLegal(GAME, move)) return move;
  }
  return usual;
}

function finishJourneys(): void {
  while (GAME.phase > Phase.Plan && GAME.phase != Phase.Over) {
    const tour = tourOf(GAME.turn);
    tour.stay(GAME.mover);
    if (GAME.phase == Phase.Keep) {
      tour.merit(GAME, GAME.mover);
      playMove(GAME, makeMove(Verb.Keep, 0, keptCounter));
      continue;
    }
    planTour(GAME, GAME.mover, STYLE, RANDOM.next(), tour);
    const line = spareLine();
    addItinerary(line, GAME, GAME.mover, tour.path);
    for (let index = 0; index < line.length; index++) playMove(GAME, withoutImpliedCards(line.move(index)));
  }
  forgetTours();
}

/** Plays a move of the drawing or the planning, and the journeys if they follow. Gives whether the game goes on. */
export function playOn(): bool {
  let move = usualPlanningMove(GAME, STYLE, RANDOM.next());
  if (verbOf(move) == Verb.Draw && RANDOM.below(ODD_DRAWS) == 0) move = anyMove(Verb.Draw, move);
  if (verbOf(move) == Verb.Pass && RANDOM.below(WAITING_MOVES) == 0) {
    move = anyMove(Verb.Place, move);
    forgetTours();
  }
  playPlanned(GAME, move);
  if (GAME.phase > Phase.Plan) finishJourneys();
  return GAME.phase != Phase.Over;
}

function writeClues(): void {
  for (let index: usize = 0; index < <usize>CLUES; index++) write(load<i8>(INPUTS + index));
}

/** The game as another seat would see it, for all that the clues can tell. */
function hide(index: i32, withHistory: bool): void {
  SEEN.copyFrom(GAME);
  SEEN.seat(index).hand = faceDown(GAME.seat(index).hand);
  if (!withHistory) SEEN.forgetHistory();
}

/** Writes the seat's hand size and the cards unseen, and for each kind those unseen, those held and each count's clues. */
export function writeCards(index: i32, watcher: i32, withHistory: bool): void {
  const unseen = ALL_CARDS - GAME.seat(watcher).hand;
  hide(index, withHistory);
  write(sizeOf(GAME.seat(index).hand));
  write(sizeOf(unseen));
  for (let kind = 0; kind < KIND_COUNT; kind++) {
    write(countOf(unseen, kind));
    write(countOf(GAME.seat(index).hand, kind));
    for (let count = 0; count < COUNT_CLASSES; count++) {
      describeCards(SEEN, index, kind, count);
      writeClues();
    }
  }
}

/** Writes for each town card whether it is the seat's, and its clues. */
export function writeTownCards(index: i32, withHistory: bool): void {
  hide(index, withHistory);
  for (let card = 0; card < TOWN_CARD_COUNT; card++) {
    write(i32(townOfCard(card) == GAME.seat(index).townCard));
    describeTownCard(SEEN, index, townOfCard(card));
    writeClues();
  }
}
