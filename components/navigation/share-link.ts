// A game in a URL's fragment, which no server sees: `#[<route>?]crossways=<deflated JSON in base64url>&widget=<name>&v=1`.

import { addLink } from '../../src/records/link.js';
import type { GameRecord } from '../../src/types.js';
import { readLimited } from '../session/read-limited.js';
import { failure } from '../../src/text/english.js';
import { findLink, withoutLink } from './links.js';

/** What a chat program may have cut from the end of a link that ended in the game itself. */
const LOST_ENDINGS = ['', '_', '-', '__', '--', '_-', '-_'];

const through = (bytes: BlobPart, stream: GenericTransformStream): ReadableStream<Uint8Array> =>
  new Blob([bytes]).stream().pipeThrough(stream);

/** Deflated JSON, in base64url. */
export async function pack(value: object): Promise<string> {
  const deflated = await new Response(through(JSON.stringify(value), new CompressionStream('deflate'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** `page` may have a fragment of its own, such as a route, which is kept. */
export const makeLink = async (record: GameRecord, page: string, widget: string): Promise<string> =>
  addLink(withoutLink(page), await pack(record), widget);

/** The bytes of a packed record. */
export async function unpack(packed: string): Promise<Uint8Array> {
  for (const ending of LOST_ENDINGS) {
    try {
      const base64 = `${packed}${ending}`.replaceAll('-', '+').replaceAll('_', '/');
      const bytes = Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));
      return await readLimited(through(bytes, new DecompressionStream('deflate')));
    } catch {
      // Its checksum says whether an ending is the right one.
    }
  }
  throw failure('bad-record', 'error.link');
}

/** The bytes of the record in a pasted link. Undefined for any other text, such as a record whose note holds a link. */
export async function unpackPasted(text: string): Promise<Uint8Array | undefined> {
  const link = text.includes('{') ? undefined : findLink(text.trim());
  return link && unpack(link.packed);
}
