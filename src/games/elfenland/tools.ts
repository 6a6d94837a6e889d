import type { Binding } from '../../binding/binding.js';
import { Field } from '../../field.js';
import { illegalMove } from '../../binding/moves.js';
import { Position } from '../../binding/position.js';
import { checkOptions, encodeOptions } from '../../binding/options.js';
import type { Game, ToolContext } from '../contract.js';
import { encodeTraveller } from './encode.js';
import { guessSecrets } from './guess.js';
import { Kernel, type KernelExports, type Supposed, type Waypoint } from './kernel.js';
import { COUNTERS, KINDS, TOWN_IDS } from './map.js';
import { MESSAGES } from './messages.js';
import { bagOf, checkRoad, MAX_HAND } from './pieces.js';
import type { ElfenlandJourney, ElfenlandTools } from './types.js';

const LONGEST_VIA = 100;
/** Any of these tells a view from plain data. */
const VIEW_FIELDS = ['format', 'game', 'seats'];

function checkSupposed(position: Position, field: Field): Supposed | undefined {
  if (field.isMissing) return undefined;
  let placement = field;
  if (typeof field.value === 'string') {
    const [counter, road] = field.value.toLowerCase().trim().split(/\s+/).slice(-2);
    placement = new Field({ counter, road }, field.code, field.path, field.path, MESSAGES);
  }
  const kind = placement.get('counter').indexIn(COUNTERS);
  const road = checkRoad(placement.get('road'));
  if (position.request<KernelExports>().elfenlandLay(position.address, road, kind)) return [road, kind];
  throw illegalMove(position, `place ${COUNTERS[kind]} ${placement.get('road').text()}`, position.facts()[0]);
}

function checkWaypoints(options: Field, exact: boolean): Waypoint[] {
  const via = options.get('via').or([]).list(0, LONGEST_VIA);
  const pay = options.get('pay').or([]).list(0, via.length);
  if (pay.length > 0 && !exact) options.get('pay').impossible('elfenland.problem.pay');
  return via.map((town, index) => {
    const cards = pay[index]?.isMissing === false ? pay[index].list(1, MAX_HAND) : [];
    return [town.indexIn(TOWN_IDS), bagOf(cards.map((card) => card.indexIn(KINDS)))];
  });
}

function planJourney(position: Position, given: unknown): ElfenlandJourney {
  const options = new Field(given, 'bad-option', 'options')
    .wordedBy(MESSAGES)
    .or({})
    .only(['via', 'exact', 'pay', 'withCounter']);
  const exact = options.get('exact').or(false).bool();
  const via = checkWaypoints(options, exact);
  const kernel = new Kernel(position, checkSupposed(position, options.get('withCounter')));
  // No journey has more legs than a hand has cards.
  const journey = kernel.best(via.slice(0, MAX_HAND), exact);
  const { reached } = journey;
  const canGoOn = (town: number): boolean => kernel.best([...via.slice(0, reached), [town, 0]], true).reached > reached;
  const next = exact && reached < MAX_HAND ? TOWN_IDS.filter((_, town) => canGoOn(town)) : [];
  return { ...journey, canPay: reached === via.length, next };
}

/** Checks plain data, and loads it as the first seat of a position. */
export function openTraveller(game: Game, binding: Binding, traveller: unknown): Position {
  const data = new Field(traveller, 'bad-option', 'data').wordedBy(MESSAGES);
  const options = checkOptions(game.info, data.get('options'));
  const input = [...encodeOptions(game.info, options), ...encodeTraveller(data)];
  return Position.fromView(binding, game, { players: 2, options }, 0, input);
}

export function createTools(game: Game, context: ToolContext): ElfenlandTools {
  function open(source: unknown): Position {
    const given = new Field(source, 'bad-option', 'data');
    if (VIEW_FIELDS.every((key) => given.get(key).isMissing)) return openTraveller(game, context.binding, source);
    const position = context.open(source);
    if (position.seat === null) new Field(null, 'bad-view', 'view', 'seat').int(0, position.setup.players - 1);
    return position;
  }

  return {
    planJourney: (source, options) => planJourney(open(source), options),
    costRoutes: (source) => new Kernel(open(source)).costs(),
    ratePlacements: (source) => new Kernel(open(source)).ratings(),
    guessSecrets: (view) => guessSecrets(context.open(view)),
  };
}
