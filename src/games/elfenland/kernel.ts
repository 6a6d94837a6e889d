// The route kernel for the seat whose view a position is. `assembly/games/elfenland/exports.ts` is the other end.

import type { CoreExports, Reader } from '../../binding/binding.js';
import type { Position } from '../../binding/position.js';
import { COUNTERS, KINDS, ROADS, TOWN_IDS } from './map.js';
import { formatMove, splitMove } from './notation.js';
import { listOf } from './pieces.js';
import type {
  ElfenlandCosts,
  ElfenlandJourney,
  ElfenlandLeg,
  ElfenlandOutcome,
  ElfenlandRatings,
  ElfenlandSeat,
  ElfenlandView,
  ElfenlandWay,
} from './types.js';

export interface KernelExports {
  elfenlandLay(position: number, road: number, kind: number): number;
  elfenlandScore(position: number, seat: number): number;
  elfenlandJourney(position: number, seat: number, waypoints: number, exact: boolean, thrifty: boolean): number;
  elfenlandOnward(position: number, seat: number): void;

  elfenlandPrices(position: number, seat: number): void;
  elfenlandBeam(position: number, seat: number, salt: number): number;
  elfenlandTour(position: number, seat: number): void;
}

/** A town to arrive in, and the bag of cards to pay for getting there, or 0. */
export type Waypoint = [town: number, payment: number];
/** A counter that is only supposed to lie on a road. */
export type Supposed = [road: number, kind: number];
export type Journey = Omit<ElfenlandJourney, 'canPay' | 'reached' | 'next'>;

const outcomeOf = (score: number): ElfenlandOutcome => ({ value: score >> 4, cardsLeft: score & 15 });

/** Sorts the better outcome first. */
export const byOutcome = (a: ElfenlandOutcome, b: ElfenlandOutcome): number =>
  b.value - a.value || b.cardsLeft - a.cardsLeft;

export class Kernel {
  readonly view: ElfenlandView;
  readonly own: ElfenlandSeat;
  private readonly seat: number;

  /** The position comes from a seat's view. The kernel takes `supposed`, which must fit its road, to lie there. */
  constructor(
    private readonly position: Position,
    private readonly supposed?: Supposed,
  ) {
    this.seat = position.seat as number;
    this.view = position.view(this.seat);
    this.own = this.view.seats[this.seat];
  }

  private request(input?: number[]): CoreExports & KernelExports {
    const core = this.position.request<KernelExports>(input);
    if (this.supposed) core.elfenlandLay(this.position.address, ...this.supposed);
    return core;
  }

  private ask(name: 'elfenlandOnward' | 'elfenlandPrices' | 'elfenlandTour'): Reader {
    this.request()[name](this.position.address, this.seat);
    return this.position.binding.output();
  }

  private readJourney(output: Reader): Journey {
    const outcome = outcomeOf(output.int());
    const journey: Journey = { moves: [], ...outcome, legs: [], markers: [], hand: { ...this.own.hand }, discards: [] };
    const { legs, markers, hand } = journey;
    for (const move of output.list(output.int(), () => output.move())) {
      const { verb, place, kind, cards } = splitMove(move);
      if (verb === 'discard') journey.discards.push(KINDS[kind]);
      else journey.moves.push(formatMove(move));
      if (!cards) continue;
      const to = TOWN_IDS[place];
      const from = legs.at(-1)?.to ?? this.own.town;
      const leg: ElfenlandLeg = { move: formatMove(move), from, to, by: verb as ElfenlandWay, cards: listOf(cards) };
      legs.push(leg);
      if (this.needs(to) && !markers.includes(to)) markers.push(to);
      for (const card of leg.cards) if (--(hand[card] as number) === 0) delete hand[card];
    }
    return journey;
  }

  /** Whether a seat's marker still stands in a town. */
  needs(town: ElfenlandSeat['town'], { markers }: ElfenlandSeat = this.own): boolean {
    return town !== TOWN_IDS[0] && !markers.includes(town);
  }

  /** A thrifty journey cares only for the cards left. */
  best(via: Waypoint[] = [], exact: boolean = false, thrifty: boolean = false): Journey & { reached: number } {
    const reached = this.request(via.flat()).elfenlandJourney(
      this.position.address,
      this.seat,
      via.length,
      exact,
      thrifty,
    );
    return { ...this.readJourney(this.position.binding.output()), reached };
  }

  /** The best journey that starts with each way which the hand can pay for. */
  onward(): Journey[] {
    const output = this.ask('elfenlandOnward');
    return output.rest(() => this.readJourney(output));
  }

  costs(): ElfenlandCosts {
    const prices = this.ask('elfenlandPrices');
    const routes = prices.rest(() => {
      const from = TOWN_IDS[prices.int()];
      const { verb, place, kind } = splitMove(prices.move());
      const by = verb as ElfenlandWay;
      return {
        from,
        to: TOWN_IDS[place],
        by,
        kind: KINDS[kind] ?? null,
        price: prices.int(),
        canPay: prices.int() > 0,
      };
    });
    const towns: ElfenlandCosts['towns'] = {};
    for (const [index, town] of TOWN_IDS.entries()) {
      const via: Waypoint[] = town === this.own.town ? [] : [[index, 0]];
      const { legs, reached } = this.best(via, false, true);
      if (reached === via.length) towns[town] = { price: legs.flatMap((leg) => leg.cards).length, legs };
    }
    return { routes, towns };
  }

  ratings(): ElfenlandRatings {
    const { address } = this.position;
    const held = [...this.own.openCounters, ...this.own.secretCounters];
    const placements = COUNTERS.flatMap((counter, kind) =>
      (held.includes(counter) ? ROADS : []).flatMap(({ id }, road) => {
        const core = this.request();
        const price = core.elfenlandLay(address, road, kind);
        if (!price) return [];
        const outcome = outcomeOf(core.elfenlandScore(address, this.seat));
        return { move: `place ${counter} ${id}`, counter, road: id, price, ...outcome };
      }),
    );
    return {
      ...outcomeOf(this.request().elfenlandScore(address, this.seat)),
      placements: placements.toSorted(byOutcome),
    };
  }

  /** The tour that the bots' planner would make with the seat's own counters too. */
  tour(): { markers: number; roads: string[] } {
    const output = this.ask('elfenlandTour');
    const [markers, routes] = [output.int(), output.move()];
    return { markers, roads: ROADS.flatMap(({ id }, road) => (Math.floor(routes / 2 ** road) % 2 === 1 ? id : [])) };
  }
}
