// A game in a URL's fragment, which no server sees: `#crossways=<deflated JSON in base64url>&widget=<id or number>`.

import { MAX_BYTES } from '../../src/records/index.js';
import type { GameRecord } from '../../src/types.js';
import { fault } from '../text/fault.js';

const FIRST_WIDGET = '0';

export async function makeLink(record: GameRecord, page: string, widget: string): Promise<string> {
  const stream = new Blob([JSON.stringify(record)]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const fields = new URLSearchParams({
    crossways: base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''),
  });
  if (widget !== FIRST_WIDGET) fields.set('widget', widget);
  return `${page.split('#')[0]}#${fields}`;
}

/** The packed game in a fragment, if it is meant for that widget. */
export function linkedGame(hash: string, isWidget: (name: string) => boolean): string | undefined {
  const fields = new URLSearchParams(hash.slice(1));
  const packed = fields.get('crossways');
  return packed && isWidget(fields.get('widget') ?? FIRST_WIDGET) ? packed : undefined;
}

/** The text of a packed record. */
export async function unpack(packed: string): Promise<string> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (each) => each.charCodeAt(0));
    const inflated = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
    const reader = inflated.pipeThrough(new TextDecoderStream()).getReader();
    let text = '';
    // What is cut off here, `parseRecord` refuses as too large.
    while (text.length <= MAX_BYTES) {
      const { done, value } = await reader.read();
      if (done) break;
      text += value;
    }
    return text;
  } catch {
    throw fault('bad-record', 'error.link');
  }
}
