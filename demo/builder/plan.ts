// What the site owner has picked, and the fewest settings that say so.

import { given, listText, type Attributes } from '../../components/publish/snippet.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import type { GameInfo } from '../../src/games/contract.js';
import { AUTO_BOT, DEFAULT_SEATS } from '../../src/referee/seats.js';
import type { Options } from '../../src/types.js';
import { exampleOf } from './examples.js';

export interface Plan {
  kind: Kind;
  game: string;
  seats: string[];
  names: string[];
  /** Only those that were touched, so that the rest follow their defaults. */
  options: Options;
  seed: string;
  /** The address of a record or a position, or its text. */
  record: string;
  start: string;
  marks: string;
  caption: string;
  daily: boolean;
  hints: boolean;
  takebacks: boolean;
  persist: boolean;
  server: string;
  /** Empty to follow the page. */
  lang: string;
  theme: string;
  /** `#rrggbb`, or empty for the theme's own. */
  accent: string;
  poster: boolean;
}

export type Kind = 'play' | 'learn' | 'puzzle' | 'study' | 'replay' | 'article' | 'diagram';

/** What can be embedded: its element, and the settings that it takes beside the game and its look. */
export const KINDS: Record<Kind, { element: string; settings: (keyof Plan)[] }> = {
  play: { element: 'game', settings: ['seats', 'names', 'options', 'seed', 'hints', 'takebacks', 'persist', 'server'] },
  learn: { element: 'game', settings: ['persist'] },
  puzzle: { element: 'puzzle', settings: ['daily', 'persist'] },
  study: { element: 'game', settings: ['record', 'start', 'persist'] },
  replay: { element: 'game', settings: ['record', 'start'] },
  article: { element: 'game', settings: ['record', 'start'] },
  diagram: { element: 'diagram', settings: ['record', 'start', 'marks', 'caption'] },
};

export const FIRST_PLAN: Plan = {
  kind: 'play',
  game: CATALOGUE[0].id,
  seats: ['human', AUTO_BOT],
  names: [],
  options: {},
  seed: '',
  record: '',
  start: '',
  marks: '',
  caption: '',
  daily: true,
  hints: true,
  takebacks: true,
  persist: true,
  server: '',
  lang: '',
  theme: 'auto',
  accent: '',
  poster: true,
};

export const infoOf = (game: string): GameInfo => CATALOGUE.find((info) => info.id === game)!;

export const takes = ({ kind }: Plan, setting: keyof Plan): boolean => KINDS[kind].settings.includes(setting);

/** A plan from what was stored, which may be damaged or of another release. */
export function restorePlan(stored: unknown): Plan {
  const fields = Object.entries(FIRST_PLAN).map(([name, usual]) => {
    const value = Object(stored)[name];
    return [name, value?.constructor === usual.constructor ? value : usual];
  });
  const plan: Plan = Object.fromEntries(fields);
  return Object.hasOwn(KINDS, plan.kind) && infoOf(plan.game) ? plan : FIRST_PLAN;
}

export function withGame(plan: Plan, game: string): Plan {
  return { ...plan, game, options: {}, marks: '', seats: plan.seats.slice(0, infoOf(game).maxPlayers) };
}

/** Every option's value, and those among them that are not the default. */
export function resolveOptions({ game, options }: Pick<Plan, 'game' | 'options'>): { all: Options; changed: Options } {
  const all: Options = {};
  const changed: Options = {};
  for (const { name, default: usual } of infoOf(game).options) {
    const fallback = typeof usual === 'function' ? usual(all) : usual;
    all[name] = options[name] ?? fallback;
    if (all[name] !== fallback) changed[name] = all[name];
  }
  return { all, changed };
}

export const optionsText = (plan: Pick<Plan, 'game' | 'options'>): string =>
  Object.entries(resolveOptions(plan).changed)
    .map(([name, value]) => `${name}=${value}`)
    .join(' ');

const isPasted = ({ record }: Plan): boolean => record.trim().startsWith('{');

/** The JSON to put inside the element, if any. What needs a record, and has none, gets an example. */
export function childOf(plan: Plan): string {
  const { kind, record } = plan;
  if (takes(plan, 'record') && isPasted(plan)) return record.trim();
  const needsExample = takes(plan, 'record') && kind !== 'study' && !record.trim();
  return needsExample ? exampleOf(plan) : '';
}

export function attributesOf(plan: Plan): Attributes {
  const { kind, game } = plan;
  const seats = plan.seats.join(',');
  const when = (setting: keyof Plan, value: string | false): string | false => takes(plan, setting) && value;
  const src = when('record', !isPasted(plan) && plan.record.trim());
  const attributes = {
    game: !src && !childOf(plan) && game,
    view: KINDS[kind].element === 'game' && kind !== 'play' && kind,
    src,
    seats: when('seats', seats !== DEFAULT_SEATS && seats),
    names: when('names', listText(plan.seats.map((_, seat) => plan.names[seat]))),
    options: when('options', optionsText(plan)),
    seed: when('seed', plan.seed),
    start: when('start', plan.start),
    marks: when('marks', plan.marks.trim()),
    caption: when('caption', plan.caption.trim()),
    hints: when('hints', !plan.hints && 'off'),
    takebacks: when('takebacks', !plan.takebacks && 'off'),
    persist: when('persist', !plan.persist && 'off'),
    server: when('server', plan.server.trim()),
    lang: plan.lang,
    theme: plan.theme !== 'auto' && plan.theme,
  };
  return { ...given(attributes), ...(takes(plan, 'daily') && plan.daily && { daily: '' }) };
}

/** Black or white, whichever has more contrast with the colour by WCAG's measure. */
function inkOn(colour: string): string {
  const [red, green, blue] = [1, 3, 5].map((start) => {
    const channel = parseInt(colour.slice(start, start + 2), 16) / 255;
    return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 ? '#000' : '#fff';
}

/** CSS properties, without their `--crossways-` prefix. */
export const coloursOf = ({ accent }: Plan): Record<string, string> =>
  accent ? { accent, 'on-accent': inkOn(accent) } : {};

export const styleOf = (plan: Plan): string =>
  Object.entries(coloursOf(plan))
    .map(([name, value]) => `--crossways-${name}: ${value}`)
    .join('; ');
