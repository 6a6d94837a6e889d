// Reads a record or a view from wherever a page or a player gives one. It loads on demand, with the JSON5 parser.

import { CrosswaysError } from '../../src/errors.js';
import type { Engine } from '../../src/methods.js';
import { checkAnnotations } from '../../src/records/annotations.js';
import { readContent, type Content } from '../../src/records/read.js';
import { inEnglish, problemOf } from '../../src/text/english.js';
import { shorten } from '../../src/text/shorten.js';
import type { Figures } from '../../src/types.js';
import { readLimited } from './read-limited.js';

export { readLimited, type Content };

export type Input = { text: string | object } | { src: string } | { file: Blob };

/** A visitor is told what they can act on. The page's owner finds the rest in the error's `message`. */
export async function fetchBytes(address: string, signal?: AbortSignal): Promise<Uint8Array> {
  let figures: Figures = { url: shorten(address, 200), problem: 'problem.offline' };
  try {
    const response = await fetch(address, { signal });
    if (response.ok) return await readLimited(response.body ?? new Blob().stream());
    figures = { ...figures, problem: 'problem.http', status: response.status };
    throw new Error(`HTTP ${response.status}`);
  } catch (error) {
    const advice = 'Check the address, its CORS headers and the page’s connect-src.';
    const message = `Could not load ${figures.url} (${problemOf(error)}). ${advice}`;
    throw new CrosswaysError('bad-record', inEnglish({ code: 'error.src', figures }), {}, message);
  }
}

export async function readInput(engine: Engine, input: Input, signal?: AbortSignal): Promise<Content> {
  const content = readContent(
    'text' in input
      ? input.text
      : await ('src' in input ? fetchBytes(input.src, signal) : readLimited(input.file.stream())),
  );
  if (content.record) content.warnings.push(...(await checkAnnotations(engine, content.record)));
  return content;
}
