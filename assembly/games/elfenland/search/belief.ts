// What a seat believes of its rivals' cards and town cards, and deals drawn from that belief. Two small networks have
// learnt from self-play how much likelier each secret becomes, given the clues in `clues.ts`.

import { Random } from '../../../random';
import { countOf, KIND_COUNT, known, one, UNKNOWN } from '../bag';
import { unseenCards } from '../deal';
import { NO_TOWN, TOWN_CARD_COUNT, townOfCard } from '../map';
import { MAX_PLAYERS, Position } from '../position';
import { WEIGHTS } from './belief-weights';
import { expApprox } from './chances';
import { describeCards, describeTownCard, INPUTS } from './clues';
import { BELIEF_UNITS, CLUE_ONE, CLUES, COUNT_CLASSES } from './codes';
import { hasTravelled } from './rollout';

const NETWORK_BYTES: i32 = (CLUES + 1) * BELIEF_UNITS;
const WEIGHT_ONE: i32 = 64;
const SUMS: usize = memory.data(BELIEF_UNITS << 2, 4);

const ODDS_A_SEAT: i32 = TOWN_CARD_COUNT + KIND_COUNT * COUNT_CLASSES;
export const BELIEF_BYTES: i32 = (MAX_PLAYERS * ODDS_A_SEAT) << 2;
/** How many times each card of a hand is drawn anew. */
const REDRAWS: i32 = 3;

/** The log of a guess's odds, but for a constant. */
function runNetwork(weights: usize): f32 {
  memory.fill(SUMS, 0, BELIEF_UNITS << 2);
  for (let input = 0; input < CLUES; input++) {
    const clue = <i32>load<i8>(INPUTS + <usize>input);
    const row = weights + <usize>(input * BELIEF_UNITS);
    for (let unit: usize = 0; clue != 0 && unit < <usize>BELIEF_UNITS; unit++) {
      store<i32>(SUMS + (unit << 2), load<i32>(SUMS + (unit << 2)) + clue * load<i8>(row + unit));
    }
  }
  let output = 0;
  for (let unit: usize = 0; unit < <usize>BELIEF_UNITS; unit++) {
    output += max(0, load<i32>(SUMS + (unit << 2))) * load<i8>(weights + unit, CLUES * BELIEF_UNITS);
  }
  return <f32>output / <f32>(CLUE_ONE * WEIGHT_ONE * WEIGHT_ONE);
}

/** Turns that many logs of odds into odds. None is so small that it cannot come up. */
function exponentiate(first: usize, count: i32): void {
  const end = first + <usize>(count << 2);
  let highest = f32.MIN_SAFE_INTEGER;
  for (let at = first; at < end; at += 4) highest = max(highest, load<f32>(at));
  for (let at = first; at < end; at += 4) store<f32>(at, expApprox(max<f32>(load<f32>(at) - highest, -8)));
}

/** Whether an item of that weight should replace the choice among earlier ones, whose weights with it come to `total`. */
@inline
export function displaces(weight: f32, total: f32, random: Random): bool {
  return <f32>random.below(1 << 16) * total < weight * <f32>(1 << 16);
}

@unmanaged
export class Belief {
  @inline
  private townCardOdds(seat: i32, card: i32): usize {
    return changetype<usize>(this) + <usize>((seat * ODDS_A_SEAT + card) << 2);
  }

  /** How much likelier it is that the seat holds one more card of that kind than so many, beyond what chance says. */
  @inline
  private countOdds(seat: i32, kind: i32, count: i32): usize {
    return this.townCardOdds(seat, TOWN_CARD_COUNT + kind * COUNT_CLASSES + min(count, COUNT_CLASSES - 1));
  }

  weigh(position: Position): void {
    for (let index = 0; index < position.players; index++) {
      const seat = position.seat(index);
      if (position.townCards && seat.townCard == NO_TOWN) this.weighTownCards(position, index);
      if (countOf(seat.hand, UNKNOWN) > 0) this.weighCards(position, index);
    }
  }

  /** Gives each seat a likely town card and likely cards for those that are unknown. */
  deal(position: Position, random: Random): void {
    for (let index = 0; index < position.players; index++) {
      const seat = position.seat(index);
      if (position.townCards && seat.townCard == NO_TOWN) this.dealTownCard(position, index, random);
      if (countOf(seat.hand, UNKNOWN) > 0) this.dealCards(position, index, random);
    }
  }

  private weighTownCards(position: Position, index: i32): void {
    for (let card = 0; card < TOWN_CARD_COUNT; card++) {
      describeTownCard(position, index, townOfCard(card));
      store<f32>(this.townCardOdds(index, card), runNetwork(WEIGHTS + NETWORK_BYTES));
    }
    exponentiate(this.townCardOdds(index, 0), TOWN_CARD_COUNT);
  }

  /** Once a seat has paid for a leg, its draws and placements no longer speak of the cards that it has left. */
  private weighCards(position: Position, index: i32): void {
    const isTelling = position.seat(index).paid == 0 && !hasTravelled(position, index);
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      for (let count = 0; count < COUNT_CLASSES; count++) {
        if (isTelling) describeCards(position, index, kind, count);
        store<f32>(this.countOdds(index, kind, count), isTelling ? runNetwork(WEIGHTS) : 0);
      }
      exponentiate(this.countOdds(index, kind, 0), COUNT_CLASSES);
      for (let count = 0; count < COUNT_CLASSES; count++) {
        const odds = this.countOdds(index, kind, count);
        store<f32>(odds, load<f32>(this.countOdds(index, kind, count + 1)) / load<f32>(odds));
      }
    }
  }

  private dealTownCard(position: Position, index: i32, random: Random): void {
    let dealt = 0;
    for (let other = 0; other < position.players; other++) dealt |= 1 << position.seat(other).townCard;
    let total: f32 = 0;
    for (let card = 0; card < TOWN_CARD_COUNT; card++) {
      if ((dealt >> townOfCard(card)) & 1) continue;
      const odds = load<f32>(this.townCardOdds(index, card));
      if (displaces(odds, (total += odds), random)) position.seat(index).townCard = townOfCard(card);
    }
  }

  /** Gibbs sampling: each card in turn goes back, and another is drawn by how well it suits the rest. */
  private dealCards(position: Position, index: i32, random: Random): void {
    const seat = position.seat(index);
    const size = countOf(seat.hand, UNKNOWN);
    let deck = unseenCards(position);
    let hand = known(seat.hand);
    // The kinds drawn, four bits each, the oldest lowest.
    let drawn: u64 = 0;
    for (let step = 0; step < REDRAWS * size; step++) {
      if (step >= size) {
        hand -= one((<i32>drawn) & 15);
        deck += one((<i32>drawn) & 15);
        drawn >>= 4;
      }
      let choice = UNKNOWN;
      let total: f32 = 0;
      for (let kind = 0; kind < KIND_COUNT; kind++) {
        const odds = <f32>countOf(deck, kind) * load<f32>(this.countOdds(index, kind, countOf(hand, kind)));
        choice = select<i32>(kind, choice, displaces(odds, (total += odds), random));
      }
      hand += one(choice);
      deck -= one(choice);
      drawn |= (<u64>choice) << u64(min(step, size - 1) << 2);
    }
    seat.hand = hand;
  }
}
