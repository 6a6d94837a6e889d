// Getting things out of the page: downloads and the clipboard.

import { MAX_BYTES } from '../../src/records/index.js';
import type { GameRecord } from '../../src/types.js';

export function download(name: string, file: Blob): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

export const downloadJson = (name: string, text: string): void =>
  download(`${name}.json`, new Blob([text], { type: 'application/json' }));

/** Indented, unless that would take it past what can be read again. */
export function recordText(record: GameRecord): string {
  const indented = JSON.stringify(record, null, 2);
  return new Blob([indented]).size <= MAX_BYTES ? indented : JSON.stringify(record);
}

export const downloadRecord = (record: GameRecord): void => downloadJson(record.game, recordText(record));

/**
 * Says whether the text was copied: plain HTTP pages and most iframes have no clipboard. Call it straight from a
 * press, with a promise if need be, since WebKit forgets the press while one is awaited.
 */
export async function copy(text: string | Promise<string>): Promise<boolean> {
  try {
    if (typeof text === 'string') await navigator.clipboard.writeText(text);
    else {
      const blob = text.then((ready) => new Blob([ready], { type: 'text/plain' }));
      await navigator.clipboard.write([new ClipboardItem({ 'text/plain': blob })]);
    }
    return true;
  } catch {
    return false;
  }
}
