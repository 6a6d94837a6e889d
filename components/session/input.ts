// Reads a record or a view from wherever a page or a player gives one. It loads on demand, with the JSON5 parser.

import { readContent, type Content } from '../../src/records/read.js';
import { failure, problemOf } from '../../src/text/english.js';
import { shorten } from '../../src/text/shorten.js';
import { readLimited } from './read-limited.js';

export { readLimited, type Content };

export type Input = { text: string | object } | { src: string } | { file: Blob };

export async function fetchBytes(url: string, signal?: AbortSignal): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await readLimited(response.body ?? new Blob().stream());
  } catch (error) {
    throw failure('bad-record', 'error.src', { url: shorten(url, 200), problem: problemOf(error) });
  }
}

export async function readInput(input: Input, signal?: AbortSignal): Promise<Content> {
  if ('text' in input) return readContent(input.text);
  return readContent(await ('src' in input ? fetchBytes(input.src, signal) : readLimited(input.file.stream())));
}
