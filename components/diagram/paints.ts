// Turns the theme's tokens and CSS's colour functions into plain colours, which any program can draw.

import { DEFAULT_TOKENS } from '../theme.js';

/** `auto` and `system` keep both colours, and only a browser draws them. */
export const IMAGE_THEMES = ['light', 'dark', 'auto', 'system'] as const;
export type ImageTheme = (typeof IMAGE_THEMES)[number];

const TOKEN = /var\(--_([\w-]+)\)/g;
const PAIR = /light-dark\((#\w+), ?(#\w+)\)/g;
const MIX = /color-mix\(in srgb,(#\w{3}|#\w{6})(?: (\d+)%)?,(#\w{3}|#\w{6})\)/g;

/** A name, a hex code or a function of numbers. Anything else, such as `url(…)`, might be fetched. */
const isColour = (text: string): boolean =>
  /^(#[\da-f]{3,8}|[a-z]+|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color|light-dark)\([\w#\s.,%/-]+\))$/i.test(text);

const channelsOf = (hex: string): number[] =>
  (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex).match(/\w\w/g)!.map((pair) => parseInt(pair, 16));

function mix(_: string, first: string, percent: string | undefined, second: string): string {
  const share = Number(percent ?? 50) / 100;
  const others = channelsOf(second);
  const channels = channelsOf(first).map((value, place) => Math.round(value * share + others[place] * (1 - share)));
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

function simplified(paint: string, isDark: boolean): string {
  const simpler = paint.replace(PAIR, isDark ? '$2' : '$1').replace(MIX, mix);
  return simpler === paint ? paint : simplified(simpler, isDark);
}

export function plainPaint(themed: string, theme: ImageTheme, tokens = DEFAULT_TOKENS): string {
  const paint = themed.replace(TOKEN, (_, token: string) => tokens[token]);
  const [light, dark] = [simplified(paint, false), simplified(paint, true)];
  return theme === 'dark' ? dark : theme === 'light' || light === dark ? light : `light-dark(${light},${dark})`;
}

/** `colors` are the seats' own. */
export function withPlainPaints(markup: string, theme: ImageTheme, colors: readonly string[]): string {
  const tokens = { ...DEFAULT_TOKENS };
  for (const [seat, colour] of colors.entries()) if (isColour(colour)) tokens[`seat-${seat}`] = colour;
  return markup.replace(
    / (fill|stroke)="([^"]*)"/g,
    (_, name: string, themed: string) => ` ${name}="${plainPaint(themed, theme, tokens)}"`,
  );
}
