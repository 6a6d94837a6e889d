// A frame's address. Its record is in the fragment, since servers refuse a query of a few thousand characters.

import { strFromU8, strToU8, unzlibSync, zlibSync } from 'fflate';
import { MAX_BYTES } from '../../src/records/check.js';

export function makeFrameAddress(page: string, settings: Record<string, string>, record: string): string {
  const query = String(new URLSearchParams(settings)).replace(/%2C|%3A|%3D/g, decodeURIComponent);
  const packed = btoa(strFromU8(zlibSync(strToU8(record)), true))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
  return `${page}${query && `?${query}`}${record && `#record=${packed}`}`;
}

/** What is damaged comes back as it is, for the widget to refuse. */
function unpack(packed: string): string {
  try {
    const bytes = strToU8(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), true);
    return strFromU8(unzlibSync(bytes, { out: new Uint8Array(MAX_BYTES + 1) }));
  } catch {
    return packed;
  }
}

export function parseFrameAddress(address: string): { settings: URLSearchParams; record: string | null } {
  const { searchParams, hash } = new URL(address);
  const packed = /^#record=([\w-]+)/.exec(hash)?.[1];
  return { settings: searchParams, record: packed ? unpack(packed) : searchParams.get('record') };
}
