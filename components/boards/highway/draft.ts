import { LONGEST, SHORTEST } from '../../../src/games/highway/names.js';
import type { HighwayChoices, HighwayEnding, HighwayPillarChoices } from '../../../src/games/highway/types.js';
import { landmarks, nearest, placesIn, step, type Landmark } from './places.js';
import { readProposal, spell } from './proposal.js';
import { CENTRE, clamp, distance, minBy, onGrid, type Spot } from './scene/geometry.js';
import type { Destination } from './scene/scene.js';
import { endingsOf, wayOf, type Way } from './ways.js';

/** A pointer this close to a legal place means that place. */
const SNAP = 2.5;
/** A pointer this close is on the place itself, whatever stands in front of it. */
const DIRECT = 1;

const reaches = (places: readonly Destination[], spot: Spot, within: number): boolean =>
  places.some((place) => distance(place, spot) <= within);

/**
 * The move that the player is putting together, from the engine's choices. The place comes first: until the player
 * asks for an ending, each place takes the grey pillar that suits it.
 */
export class Draft {
  pillar?: HighwayPillarChoices;
  /** Where a road from `pillar` may end, or the next object stand. */
  places: Destination[] = [];
  /** The same for the player's other open pillars. */
  otherPlaces: Destination[] = [];
  landmarks: Landmark[] = [];
  /** Where the move ends. It is legal if it is one of `places`. */
  aim?: Spot;
  /** Whether the player has picked the aim, and the mouse is not merely passing over it. */
  picked = false;
  #wanted?: HighwayEnding;
  #car?: string;
  #placesByPillar = new Map<HighwayPillarChoices, Destination[]>();

  constructor(
    readonly choices: HighwayChoices,
    private readonly assist: boolean,
  ) {
    this.pillar = choices.pillars.at(-1);
    this.#offer();
  }

  get hub(): Spot {
    return this.pillar ?? CENTRE;
  }

  /** How the road ends: as asked, or as suits the aim. */
  get ending(): HighwayEnding | undefined {
    const { pillar, aim } = this;
    if (!pillar || !aim) return this.#wanted;
    const offered = this.#endingsOffered(pillar);
    return minBy(offered, (ending) => -(this.#pointsAt(pillar, ending, aim) ?? -1));
  }

  get way(): Way | undefined {
    return this.ending && wayOf(this.pillar!, this.ending);
  }

  /** The move on show, legal or not. */
  get move(): string | undefined {
    const { aim, pillar, ending, choices } = this;
    if (!aim) return this.#car;
    return spell({ kind: ending?.kind ?? choices.place!.kind, from: pillar, to: aim, height: ending?.height ?? 0 });
  }

  /** The move on show, if it is picked and legal. */
  get selected(): string | undefined {
    return this.#car ?? (this.picked && this.places.includes(this.aim as Destination) ? this.move : undefined);
  }

  endings(way: Way): HighwayEnding[] {
    return this.pillar ? endingsOf(this.pillar, way) : [];
  }

  /** The most points that a way earns at the picked place, or anywhere if there is none. */
  pointsBy(way: Way): number {
    return Math.max(0, ...this.endings(way).map((ending) => this.#worth(ending)));
  }

  pickPillar(pillar: HighwayPillarChoices): void {
    this.#wanted &&= this.#endingsOffered(pillar)[0];
    this.pillar = pillar;
    this.aim = undefined;
    this.picked = false;
    this.#offer();
  }

  nextPillar(): void {
    const { pillars } = this.choices;
    if (this.pillar) this.pickPillar(pillars[(pillars.indexOf(this.pillar) + 1) % pillars.length]);
  }

  /** Picks the way's ending that earns most, and of equals the lowest. */
  pickWay(way: Way): void {
    if (way === this.way && this.#wanted) return;
    const ending = minBy(this.endings(way), (other) => -this.#worth(other));
    if (ending) this.#want(ending);
  }

  /** The junction that is so many steps taller than the one on show. */
  junctionBeside(steps: number): HighwayEnding | undefined {
    const heights = this.endings('junction');
    return this.way === 'junction' ? heights[heights.indexOf(this.ending!) + steps] : undefined;
  }

  raiseJunction(steps: number): void {
    const ending = this.junctionBeside(steps);
    if (ending) this.#want(ending);
  }

  /** Takes over a move, such as a hint's. One that is not legal here leaves nothing on show. */
  adopt(move: string | undefined): void {
    this.clear();
    if (!move) return;
    if (this.choices.cars.some(({ type }) => move === `car ${type}`)) this.#car = move;
    const proposal = readProposal(move);
    if (!proposal) return;
    const { kind, from, to, height } = proposal;
    const pillar = from && this.choices.pillars.find((other) => distance(other, from) === 0);
    if (pillar) this.pickPillar(pillar);
    this.pick(to);
    const ending = pillar?.endings.find((other) => other.kind === kind && other.height === height);
    if (ending && this.move !== move) {
      this.#want(ending);
      this.pick(to);
    }
    if (this.move !== move) this.clear();
  }

  /**
   * Follows a pointer to the ring of whichever pillar reaches it. `touched` is a pillar that it lies on: that pillar is
   * picked instead, unless a legal place is right under the pointer.
   */
  point(spot: Spot, touched?: HighwayPillarChoices): void {
    if (touched && touched !== this.pillar && !reaches(this.places, spot, DIRECT)) return this.pickPillar(touched);
    if (!reaches(this.places, spot, SNAP)) {
      const other = [...this.#placesByPillar].find(([, places]) => reaches(places, spot, SNAP));
      if (other) this.pickPillar(other[0]);
    }
    this.swing(spot);
  }

  /** Aims at the nearest legal place or, deep among illegal ones, at the one that is pointed at. */
  swing(spot: Spot): void {
    const { hub } = this;
    const length = distance(hub, spot) || 1;
    const within = (margin: number): Spot => {
      const stretch = this.pillar ? clamp(length, SHORTEST + margin, LONGEST - margin) / length : 1;
      return { x: hub.x + (spot.x - hub.x) * stretch, y: hub.y + (spot.y - hub.y) * stretch };
    };
    const place = nearest(this.places, within(0));
    if (!place) return;
    // The margin keeps the rounded point in reach, so that the broken rule is never merely the length.
    this.aim = distance(place, within(0)) <= SNAP ? place : onGrid(within(0.8));
    if (distance(this.aim, hub) === 0 && this.pillar) this.aim = place;
  }

  /** Picks the legal place nearest to a spot. */
  pick(spot: Spot = this.landmarks[0]): void {
    this.aim = nearest(this.places, spot);
    this.picked = true;
  }

  nudge(round: number, out: number, steps = 1): void {
    if (!this.aim) return this.pick();
    for (let done = 0; done < steps; done++) this.pick(step(this.places, this.hub, this.aim, round, out) ?? this.aim);
  }

  clear(): void {
    this.aim = this.#car = undefined;
    this.picked = false;
    if (this.#wanted) this.#want(undefined);
  }

  /** The pillar's ending that is most like the one asked for or, if none was, its grey pillars: the cheaper first, to win a tie. */
  #endingsOffered(pillar: HighwayPillarChoices): HighwayEnding[] {
    const wanted = this.#wanted;
    if (wanted) {
      const alike = endingsOf(pillar, wayOf(this.pillar!, wanted));
      return alike.length ? [minBy(alike, ({ height }) => Math.abs(height - wanted.height))!] : [];
    }
    const roads = [...endingsOf(pillar, 'down'), ...endingsOf(pillar, 'up')];
    return roads.length ? roads : pillar.endings.slice(0, 1);
  }

  /** What an ending earns in a cell, as far as the player may be told; undefined if it is not legal there. */
  #pointsIn({ verdicts, endings }: HighwayPillarChoices, ending: HighwayEnding, cell: number): number | undefined {
    const reward = verdicts[cell]?.[endings.indexOf(ending)];
    return reward ? reward.points * Number(this.assist) : undefined;
  }

  #pointsAt(pillar: HighwayPillarChoices, ending: HighwayEnding, { x, y }: Spot): number | undefined {
    const { left, top, size, cells } = pillar.grid;
    return this.#pointsIn(pillar, ending, cells[(y - top) * size + x - left]);
  }

  /** An ending's points at the picked place, or its best anywhere; -1 where it is not legal. */
  #worth(ending: HighwayEnding): number {
    const pillar = this.pillar!;
    if (this.picked && this.aim) return this.#pointsAt(pillar, ending, this.aim) ?? -1;
    return Math.max(...pillar.verdicts.map((_, cell) => this.#pointsIn(pillar, ending, cell) ?? -1));
  }

  #placesFrom(pillar: HighwayPillarChoices): Destination[] {
    const endings = this.#endingsOffered(pillar);
    return placesIn(pillar.grid, (cell) => {
      const points = endings.flatMap((ending) => this.#pointsIn(pillar, ending, cell) ?? []);
      return points.length ? Math.max(...points) : undefined;
    });
  }

  #want(ending: HighwayEnding | undefined): void {
    this.#wanted = ending;
    this.#offer();
    if (this.aim) this.swing(this.aim);
  }

  #offer(): void {
    const { pillars, place } = this.choices;
    const others = pillars.filter((pillar) => pillar !== this.pillar);
    this.#placesByPillar = new Map(others.map((pillar) => [pillar, this.#placesFrom(pillar)]));
    this.otherPlaces = [...this.#placesByPillar.values()].flat();
    if (this.pillar) this.places = this.#placesFrom(this.pillar);
    else if (place) this.places = placesIn(place.grid, () => 0);
    this.landmarks = landmarks(this.places, this.hub);
  }
}
