// What a browser tells of itself. Each says that it is the ones after it too.

import { counted } from '../figures.js';

const BROWSERS = {
  Edge: /Edg\w*\/(\d+)/,
  Opera: /OPR\/(\d+)/,
  'Samsung Internet': /SamsungBrowser\/(\d+)/,
  Firefox: /(?:Firefox|FxiOS)\/(\d+)/,
  Chrome: /(?:Chrome|CriOS)\/(\d+)/,
  Safari: /Version\/(\d+(?:\.\d+)?)/,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  ChromeOS: /CrOS/,
  Windows: /Windows/,
  Mac: /Mac/,
  Linux: /Linux/,
};

export function describeDevice({ userAgent, hardwareConcurrency }: Navigator): { label: string; machine: string } {
  const find = (patterns: Record<string, RegExp>): [name?: string, version?: string] => {
    const [name, pattern] = Object.entries(patterns).find(([, each]) => each.test(userAgent)) ?? [];
    return [name, pattern?.exec(userAgent)?.[1]];
  };
  const [[browser, version], [system]] = [find(BROWSERS), find(SYSTEMS)];
  const join = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join(', ');
  return {
    label: join(system, browser) || userAgent,
    machine: join(system, counted(hardwareConcurrency, 'core'), browser ? `${browser} ${version}` : userAgent),
  };
}
