import type { View } from '../../types.js';

export type ElfenlandCounter = 'pig' | 'cycle' | 'cloud' | 'unicorn' | 'troll' | 'dragon';
/** A kind of travel card. */
export type ElfenlandKind = ElfenlandCounter | 'raft';
export type ElfenlandTerrain = 'plains' | 'woods' | 'desert' | 'mountains';
/** A river, or one of the two lakes. */
export type ElfenlandWater = 'river' | 'magnum' | 'nebulae';
export type ElfenlandTown =
  | 'elvenhold'
  | 'albaran'
  | 'beata'
  | 'dagamura'
  | 'ergeren'
  | 'feodor'
  | 'grangor'
  | 'ixara'
  | 'jaccaranda'
  | 'kihromah'
  | 'lapphalya'
  | 'mahdavikia'
  | 'parundia'
  | 'rivinia'
  | 'strykhaven'
  | 'throtmanni'
  | 'tichih'
  | 'usselen'
  | 'virst'
  | 'wylhien'
  | 'yttar';
/** A road's two towns in alphabetical order, such as `beata-elvenhold`. On input, either order. */
export type ElfenlandRoad = string;
/** Travel cards by kind. A kind of which there is none is left out. */
export type ElfenlandCards = Partial<Record<ElfenlandKind, number>>;
/** `discard` is the end of one seat's journey, and `keep` the end of a round. */
export type ElfenlandPhase = 'draw' | 'plan' | 'travel' | 'discard' | 'keep' | 'over';
/** How a route is paid for: the first word of its move. */
export type ElfenlandWay = 'ride' | 'caravan' | 'raft' | 'boatman';

export type ElfenlandOptions = {
  rules: 'classic' | 'amigo';
  boatman: boolean;
  stackObstacles: boolean;
  townCards: boolean;
};

/** One seat's pieces. In a view written by hand every field may be left out. */
export interface ElfenlandSeat {
  /** Where its boot stands. Default: `elvenhold`. */
  town: ElfenlandTown;
  /** The towns whose marker it has taken. The town where it stands always counts as taken. */
  markers: ElfenlandTown[];
  /** The cards in its hand that the view knows. */
  hand: ElfenlandCards;
  /** How many more cards it holds. Default: 0 if `hand` is given, and otherwise 8 less those spent. */
  hiddenCards: number;
  /** The cards that it has paid this round, which everyone saw. */
  paid: ElfenlandCards;
  /** The cards that it has discarded this round. Only its own view lists them. */
  discarded: ElfenlandCards;
  /** How many more cards it has discarded this round. */
  hiddenDiscards: number;
  /** The counters that it holds face up. Null is one that a preview drew from the pile. */
  openCounters: (ElfenlandCounter | null)[];
  /** The counters that it holds face down, at most two. Null is one that the view does not know. */
  secretCounters: (ElfenlandCounter | null)[];
  /** Whether it still has its obstacle. Default: true. */
  obstacle: boolean;
  /** Null if the view does not know it, or the game has none. All are shown once they are scored, after round 4. */
  townCard: ElfenlandTown | null;
}

/** What everyone has seen one seat do. In a view written by hand every field may be left out. */
export interface ElfenlandHistory {
  /** For each round so far, the towns that it came to, in order. */
  journeys: ElfenlandTown[][];
  /** Its draws of this round, each with what then lay in the row. */
  draws: { took: ElfenlandCounter | 'pile'; row: (ElfenlandCounter | null)[] }[];
  /** The roads on which it has laid counters this round, in order. */
  laid: ElfenlandRoad[];
}

/** What the engine believes of one seat's secrets. What the view shows is certain. */
export interface ElfenlandGuess {
  /** How many cards of each kind it holds, on average. */
  cards: ElfenlandCards;
  /** The town cards that it may have, the likeliest first. Empty if the game has none. */
  townCards: { town: ElfenlandTown; chance: number }[];
}

/** All that one seat knows. On input `scores`, `winners` and `first` are ignored, as they follow from the rest. */
export interface ElfenlandView extends View {
  game: 'elfenland';
  options: ElfenlandOptions;
  /** 1 to 4. */
  round: number;
  phase: ElfenlandPhase;
  /** The seat that starts each phase of this round. */
  first: number;
  /** The draws that the seat to move has left, counting this one; 0 in other phases. Default: 3 less its open counters. */
  drawsLeft: number;
  /** While planning, how many seats have passed one after another. Default: 0. */
  passes: number;
  /** The five face-up counters. A drawn one is replaced where it lay; null is one that a preview turned up. */
  row: (ElfenlandCounter | null)[];
  /** The counter on each road that has one. */
  counters: Record<ElfenlandRoad, ElfenlandCounter>;
  /** The number of obstacles on each road that has any. */
  obstacles: Record<ElfenlandRoad, number>;
  seats: ElfenlandSeat[];
  /** One for each seat. It only helps the engine to guess the secrets, and may be left out. */
  history?: ElfenlandHistory[];
}

/** A counter on a road. */
export interface ElfenlandPlacement {
  /** Such as `place dragon albaran-feodor`. */
  move: string;
  counter: ElfenlandCounter;
  road: ElfenlandRoad;
  /** The cards that a ride there will cost. */
  price: number;
}

/** One route travelled, with its payment. */
export interface ElfenlandLeg {
  move: string;
  from: ElfenlandTown;
  to: ElfenlandTown;
  by: ElfenlandWay;
  /** In kind order. */
  cards: ElfenlandKind[];
}

/** The legal moves as data. Every list is empty outside its phase, and unless the view's seat is to move. */
export interface ElfenlandChoices {
  /** The only legal move, if there is just one. */
  forced: string | null;
  /** What may follow `draw`. */
  draws: (ElfenlandCounter | 'pile')[];
  placements: ElfenlandPlacement[];
  /** The roads that may follow `block`. */
  blocks: ElfenlandRoad[];
  /** Each way to go on from here. A caravan or boatman is listed once, with a proposed payment. */
  legs: ElfenlandLeg[];
  /** The kinds that may follow `discard`. */
  discards: ElfenlandKind[];
  /** All the cards that the seat still has to discard, as the engine would choose them. */
  proposedDiscards: ElfenlandKind[];
  /** The kinds that may follow `keep`, and whether the counter that stays would be secret. */
  keeps: { counter: ElfenlandCounter; secret: boolean }[];
}

/** One traveller on plain data, with no game around it. */
export interface ElfenlandTraveller {
  town: ElfenlandTown;
  /** At most 12 cards. */
  hand: ElfenlandCards;
  /** The counter on each road that has one. */
  counters?: Record<ElfenlandRoad, ElfenlandCounter>;
  /** The number of obstacles on each road that has any. */
  obstacles?: Record<ElfenlandRoad, number>;
  /** The towns whose marker is taken already. */
  markers?: ElfenlandTown[];
  /** Give it in the last round only: the distance to it then comes off the value. */
  townCard?: ElfenlandTown | null;
  /** The counters in hand, for `ratePlacements`. */
  held?: ElfenlandCounter[];
  /** `rules` and `boatman` change the price of a lake. */
  options?: Partial<ElfenlandOptions>;
}

export interface ElfenlandJourneyOptions {
  /** Towns to arrive in, in this order. Others may come between and after them. */
  via?: ElfenlandTown[];
  /** Go to just the towns of `via`, each by one route, and stop there. */
  exact?: boolean;
  /** With `exact`: the cards to pay for the route to each town of `via`, or null to leave that to the planner. */
  pay?: (ElfenlandKind[] | null)[];
  /** Plan as if this counter lay on this free road too. A `place` move says the same. */
  withCounter?: { counter: ElfenlandCounter; road: ElfenlandRoad } | string;
}

/** How good a journey is. The higher value is better, and then the more cards left. */
export interface ElfenlandOutcome {
  /** The markers held after it, less the distance to the town card when that counts. */
  value: number;
  /** Before any discards. */
  cardsLeft: number;
}

export interface ElfenlandJourney extends ElfenlandOutcome {
  /** They end in `stop`. */
  moves: string[];
  /** The moves before `stop`, as data. */
  legs: ElfenlandLeg[];
  /** The towns whose marker it takes, in order. */
  markers: ElfenlandTown[];
  /** The cards left. */
  hand: ElfenlandCards;
  /** The cards that the engine would then discard; none in round 4. */
  discards: ElfenlandKind[];
  /** False if no journey can pay its way through all of `via`. This one then serves only the first `reached` of them. */
  canPay: boolean;
  /** How many towns of `via` it arrives in. */
  reached: number;
  /** With `exact`: the towns that could be added to those reached, and paid for. Otherwise empty. */
  next: ElfenlandTown[];
}

/** One way to travel one route in one direction. */
export interface ElfenlandPrice {
  from: ElfenlandTown;
  to: ElfenlandTown;
  by: ElfenlandWay;
  /** The kind of card that it takes, or null for any. */
  kind: ElfenlandKind | null;
  /** How many cards, obstacles included. */
  price: number;
  /** Whether the hand holds them. */
  canPay: boolean;
}

export interface ElfenlandCosts {
  /** Every way to travel every route that is open, in both directions. */
  routes: ElfenlandPrice[];
  /** For each town that the hand can pay its way to, the fewest cards that it takes, and how. */
  towns: Partial<Record<ElfenlandTown, { price: number; legs: ElfenlandLeg[] }>>;
}

/** The best journey as things stand, and after each placement of a counter in hand. */
export interface ElfenlandRatings extends ElfenlandOutcome {
  /** Best first. */
  placements: (ElfenlandPlacement & ElfenlandOutcome)[];
}

/** Each takes plain data, or a seat's view in any phase, whoever is to move. */
export interface ElfenlandTools {
  /** The provably best journey over the counters that lie on the board now. */
  planJourney(source: View | ElfenlandTraveller, options?: ElfenlandJourneyOptions): ElfenlandJourney;
  /** The price of every route, and the cheapest way to each town. */
  costRoutes(source: View | ElfenlandTraveller): ElfenlandCosts;
  /** How good the best journey would be after each placement of each counter in hand. */
  ratePlacements(source: View | ElfenlandTraveller): ElfenlandRatings;
  /** For each seat, what it is likely to hold and where it is likely to be heading. */
  guessSecrets(view: View): ElfenlandGuess[];
}

/** A road among a fact's figures, with its two towns. */
type ElfenlandRoadFigures = { road: ElfenlandRoad; a: ElfenlandTown; b: ElfenlandTown };

/** The figures of each effect of a move, by code. */
export interface ElfenlandEffects {
  /** Took a counter from place `slot` of the row. */
  'elfenland.drew': { seat: number; counter: ElfenlandCounter; slot: number };
  /** The row was refilled. Null in a preview. */
  'elfenland.turned-up': { counter: ElfenlandCounter | null; slot: number };
  /** Took the pile's next counter, face up. Null in a preview. */
  'elfenland.drew-pile': { seat: number; counter: ElfenlandCounter | null };
  'elfenland.placed': { seat: number; counter: ElfenlandCounter; price: number } & ElfenlandRoadFigures;
  'elfenland.blocked': { seat: number } & ElfenlandRoadFigures;
  'elfenland.passed': { seat: number };
  'elfenland.travelled': {
    seat: number;
    from: ElfenlandTown;
    town: ElfenlandTown;
    by: ElfenlandWay;
    cards: ElfenlandKind[];
  };
  /** Took a marker, and now has `count`. */
  'elfenland.marker': { seat: number; town: ElfenlandTown; count: number };
  'elfenland.stopped': { seat: number; town: ElfenlandTown };
  'elfenland.discarded': { seat: number };
  /** Null if the counter is secret. */
  'elfenland.kept': { seat: number; counter: ElfenlandCounter | null };
  /** The board was cleared and new cards were dealt. */
  'elfenland.round': { round: number };
  /** At the end: the seat's town card is `town`, which costs it `count` points. */
  'elfenland.town-card': { seat: number; town: ElfenlandTown; count: number };
}

/** The figures of each rule that a move can break, by code. */
export interface ElfenlandBrokenRules {
  'elfenland.wrong-phase': { phase: ElfenlandPhase };
  'elfenland.not-in-row': { counter: ElfenlandCounter };
  'elfenland.no-such-counter': { counter: ElfenlandCounter };
  'elfenland.road-taken': { counter: ElfenlandCounter } & ElfenlandRoadFigures;
  'elfenland.wrong-terrain': { counter: ElfenlandCounter; terrain: ElfenlandTerrain };
  'elfenland.obstacle-used': Record<string, never>;
  'elfenland.road-empty': ElfenlandRoadFigures;
  'elfenland.road-blocked': ElfenlandRoadFigures;
  'elfenland.no-road': { from: ElfenlandTown; town: ElfenlandTown };
  'elfenland.no-water': { from: ElfenlandTown; town: ElfenlandTown };
  'elfenland.no-boatman': Record<string, never>;
  /** A caravan or the boatman takes `price` cards here, and the move names `count`. */
  'elfenland.wrong-price': { price: number; count: number };
  /** The move takes `price` cards of a kind, and the seat holds `count`. */
  'elfenland.too-few-cards': { kind: ElfenlandKind; price: number; count: number };
}
