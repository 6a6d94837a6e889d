// What Elfenland's core and `src/games/elfenland/` must agree on, the map included.

export const LAST_ROUND = 4;
export const ROW_LENGTH = 5;
export const CARDS_DEALT = 8;
export const DRAWS = 3;
/** A seat keeps one counter, is dealt one and draws three. */
export const MAX_COUNTERS = 5;
export const MAX_HAND = 12;
/** The most cards that a seat may take into the next round. */
export const HAND_LIMIT = 4;
// The game's supplies as bags, with a hexadecimal digit for each kind.
export const ALL_CARDS = 0x0caaaaaa;
export const ALL_COUNTERS = 0x00888888;

// From its low end a move holds its verb, a town or a road, a kind, and a bag of cards.
export const PLACE_SHIFT = 4;
export const KIND_SHIFT = 10;
export const CARDS_SHIFT = 13;

/** Of travel card. All but the last have counters too. */
export enum Kind {
  Pig,
  Cycle,
  Cloud,
  Unicorn,
  Troll,
  Dragon,
  Raft,
}

export enum Phase {
  Draw,
  Plan,
  Travel,
  Discard,
  Keep,
  Over,
}

export enum Verb {
  Ride,
  Caravan,
  Raft,
  Boatman,
  Stop,
  Place,
  Block,
  Pass,
  /** The kind `UNKNOWN` stands for the pile. */
  Draw,
  Discard,
  Keep,
}

export enum Terrain {
  Plains,
  Woods,
  Desert,
  Mountains,
  River,
  Magnum,
  Nebulae,
}

/** The first is the capital. */
export enum Town {
  Elvenhold,
  Albaran,
  Beata,
  Dagamura,
  Ergeren,
  Feodor,
  Grangor,
  Ixara,
  Jaccaranda,
  Kihromah,
  Lapphalya,
  Mahdavikia,
  Parundia,
  Rivinia,
  Strykhaven,
  Throtmanni,
  Tichih,
  Usselen,
  Virst,
  Wylhien,
  Yttar,
}

export const TOWN_COUNT = 21;
export const TOWN_CARD_COUNT = 12;
/** Roads come first among the routes. */
export const ROAD_COUNT = 35;

/** A river flows from its first town to its second. */
// prettier-ignore
export const ROUTE_LIST = [
  Terrain.Plains, Town.Beata, Town.Elvenhold,
  Terrain.Plains, Town.Beata, Town.Strykhaven,
  Terrain.Plains, Town.Elvenhold, Town.Lapphalya,
  Terrain.Plains, Town.Ixara, Town.Virst,
  Terrain.Plains, Town.Lapphalya, Town.Virst,
  Terrain.Plains, Town.Parundia, Town.Wylhien,
  Terrain.Plains, Town.Throtmanni, Town.Tichih,
  Terrain.Plains, Town.Usselen, Town.Wylhien,
  Terrain.Woods, Town.Dagamura, Town.Ixara,
  Terrain.Woods, Town.Dagamura, Town.Kihromah,
  Terrain.Woods, Town.Dagamura, Town.Lapphalya,
  Terrain.Woods, Town.Elvenhold, Town.Ergeren,
  Terrain.Woods, Town.Ergeren, Town.Tichih,
  Terrain.Woods, Town.Feodor, Town.Lapphalya,
  Terrain.Woods, Town.Feodor, Town.Rivinia,
  Terrain.Woods, Town.Ixara, Town.Lapphalya,
  Terrain.Woods, Town.Lapphalya, Town.Rivinia,
  Terrain.Woods, Town.Parundia, Town.Usselen,
  Terrain.Woods, Town.Rivinia, Town.Throtmanni,
  Terrain.Woods, Town.Usselen, Town.Yttar,
  Terrain.Desert, Town.Albaran, Town.Dagamura,
  Terrain.Desert, Town.Albaran, Town.Feodor,
  Terrain.Desert, Town.Albaran, Town.Parundia,
  Terrain.Desert, Town.Albaran, Town.Throtmanni,
  Terrain.Desert, Town.Albaran, Town.Wylhien,
  Terrain.Desert, Town.Dagamura, Town.Feodor,
  Terrain.Desert, Town.Feodor, Town.Throtmanni,
  Terrain.Mountains, Town.Dagamura, Town.Mahdavikia,
  Terrain.Mountains, Town.Grangor, Town.Mahdavikia,
  Terrain.Mountains, Town.Grangor, Town.Yttar,
  Terrain.Mountains, Town.Ixara, Town.Mahdavikia,
  Terrain.Mountains, Town.Jaccaranda, Town.Throtmanni,
  Terrain.Mountains, Town.Jaccaranda, Town.Tichih,
  Terrain.Mountains, Town.Jaccaranda, Town.Wylhien,
  Terrain.Mountains, Town.Strykhaven, Town.Virst,
  Terrain.River, Town.Beata, Town.Elvenhold,
  Terrain.River, Town.Elvenhold, Town.Rivinia,
  Terrain.River, Town.Rivinia, Town.Tichih,
  Terrain.River, Town.Virst, Town.Ixara,
  Terrain.River, Town.Ixara, Town.Mahdavikia,
  Terrain.River, Town.Mahdavikia, Town.Grangor,
  Terrain.River, Town.Wylhien, Town.Usselen,
  Terrain.Magnum, Town.Elvenhold, Town.Strykhaven,
  Terrain.Magnum, Town.Elvenhold, Town.Virst,
  Terrain.Magnum, Town.Strykhaven, Town.Virst,
  Terrain.Nebulae, Town.Grangor, Town.Parundia,
  Terrain.Nebulae, Town.Grangor, Town.Yttar,
  Terrain.Nebulae, Town.Parundia, Town.Yttar,
];

export const TOWN_CARD_LIST = [
  Town.Beata,
  Town.Ergeren,
  Town.Grangor,
  Town.Ixara,
  Town.Jaccaranda,
  Town.Mahdavikia,
  Town.Strykhaven,
  Town.Tichih,
  Town.Usselen,
  Town.Virst,
  Town.Wylhien,
  Town.Yttar,
];

/** The cards for a ride over plains, woods, desert and mountains; 0 where the kind cannot go. */
// prettier-ignore
export const RIDE_PRICE_LIST = [
  1, 1, 0, 0, // pig
  1, 1, 0, 2, // cycle
  2, 2, 0, 1, // cloud
  0, 1, 2, 1, // unicorn
  1, 2, 2, 2, // troll
  1, 2, 1, 1, // dragon
];

/** Effects, and then broken rules. */
export enum Fact {
  Drew,
  TurnedUp,
  DrewPile,
  Placed,
  Blocked,
  Passed,
  Travelled,
  Marker,
  Stopped,
  Discarded,
  Kept,
  Round,
  TownCard,

  WrongPhase,
  NotInRow,
  NoSuchCounter,
  RoadTaken,
  WrongTerrain,
  ObstacleUsed,
  RoadEmpty,
  RoadBlocked,
  NoRoad,
  NoWater,
  NoBoatman,
  WrongPrice,
  TooFewCards,
}
