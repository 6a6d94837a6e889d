// What the site owner has picked, and the fewest settings that say so.

import { DEFAULT_SEATS } from '../../src/referee/seats.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import type { GameInfo } from '../../src/games/contract.js';
import type { Options } from '../../src/types.js';

export interface Plan {
  game: string;
  seats: string[];
  names: string[];
  /** Only those that were touched, so that the rest follow their defaults. */
  options: Options;
  seed: string;
  hints: boolean;
  takebacks: boolean;
  persist: boolean;
  /** Empty to follow the page. */
  lang: string;
  theme: string;
  /** `#rrggbb`, or empty for the theme's own. */
  accent: string;
}

export const FIRST_PLAN: Plan = {
  game: 'tradeways',
  seats: DEFAULT_SEATS.split(','),
  names: [],
  options: {},
  seed: '',
  hints: true,
  takebacks: true,
  persist: false,
  lang: '',
  theme: 'auto',
  accent: '',
};

export const infoOf = (game: string): GameInfo => CATALOGUE.find((info) => info.id === game)!;

export function withGame(plan: Plan, game: string): Plan {
  return { ...plan, game, options: {}, seats: plan.seats.slice(0, infoOf(game).maxPlayers) };
}

/** Every option's value, and those among them that are not the default. */
export function resolveOptions(plan: Plan): { all: Options; changed: Options } {
  const all: Options = {};
  const changed: Options = {};
  for (const { name, default: usual } of infoOf(plan.game).options) {
    const fallback = typeof usual === 'function' ? usual(all) : usual;
    all[name] = plan.options[name] ?? fallback;
    if (all[name] !== fallback) changed[name] = all[name];
  }
  return { all, changed };
}

export function attributesOf(plan: Plan): Record<string, string> {
  const seats = plan.seats.join(',');
  const attributes = {
    game: plan.game,
    seats: seats === DEFAULT_SEATS ? '' : seats,
    names: plan.seats
      .map((_, seat) => plan.names[seat]?.replaceAll(',', ' ').trim())
      .join(',')
      .replace(/,+$/, ''),
    options: Object.entries(resolveOptions(plan).changed)
      .map(([name, value]) => `${name}=${value}`)
      .join(' '),
    seed: plan.seed,
    hints: plan.hints ? '' : 'off',
    takebacks: plan.takebacks ? '' : 'off',
    persist: plan.persist ? `my-${plan.game}` : '',
    lang: plan.lang,
    theme: plan.theme === 'auto' ? '' : plan.theme,
  };
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== ''));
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
