import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GAMES } from '../../src/games/index.js';

const page = readFileSync(new URL('../../docs/reasons.md', import.meta.url), 'utf8');

it.each(GAMES)('the manual lists every reason, deed, idea and ending of $info.id', ({ messages }) => {
  const names = Object.keys(messages).flatMap(
    (code) => /^\w+\.(?:why|deed|idea|end|score)\.(.*)/.exec(code)?.[1] ?? [],
  );
  expect(names.length).toBeGreaterThan(20);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
