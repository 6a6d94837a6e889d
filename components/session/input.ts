// Reads a record or a view from wherever a page or a player gives one. It loads on demand, with the JSON5 parser.

import { MAX_FILE_BYTES } from '../../src/records/index.js';
import { readSource, type Source as Content } from '../../src/records/read.js';
import { problemOf } from '../../src/text/english.js';
import { shorten } from '../../src/text/shorten.js';
import { fault } from '../text/fault.js';

export type { Content };

export type Input = { text: string | object } | { src: string } | { file: Blob };

/** The stream's bytes, up to just past the limit of a record's file. */
export async function readLimited(stream: ReadableStream<Uint8Array>): Promise<Uint8Array> {
  const reader = stream.getReader();
  const chunks: Uint8Array[] = [];
  for (let size = 0; size <= MAX_FILE_BYTES; size += chunks.at(-1)!.length) {
    const { done, value } = await reader.read();
    if (done) break;
    chunks.push(value);
  }
  void reader.cancel().catch(() => {});
  return new Uint8Array(await new Blob(chunks as BlobPart[]).arrayBuffer());
}

export async function fetchBytes(url: string, signal?: AbortSignal): Promise<Uint8Array> {
  try {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return await readLimited(response.body ?? new Blob().stream());
  } catch (error) {
    throw fault('bad-record', 'error.src', { url: shorten(url, 200), problem: problemOf(error) });
  }
}

export async function readInput(input: Input, signal?: AbortSignal): Promise<Content> {
  if ('text' in input) return readSource(input.text);
  return readSource(await ('src' in input ? fetchBytes(input.src, signal) : readLimited(input.file.stream())));
}
