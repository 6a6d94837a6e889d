import type { Engine } from '../../src/methods.js';
import { loadChunk } from '../loading/chunk.js';
import type { Content, Input } from './input.js';

/** Until the parser has passed the element's end tag, its child may be missing or cut short. */
async function untilParsed({ ownerDocument, nextSibling }: Element): Promise<void> {
  if (ownerDocument.readyState !== 'loading' || nextSibling) return;
  await new Promise((resolve) => ownerDocument.addEventListener('readystatechange', resolve, { once: true }));
}

/** The JSON that the page gives an element: a child, even one that an editor has wrapped, or else its `src`. */
export async function pageInput(element: Element, src: string | null): Promise<Input | undefined> {
  await untilParsed(element);
  const isOwn = (script: Element): boolean => {
    let owner = script.parentElement!;
    while (!owner.localName.startsWith('crossways-')) owner = owner.parentElement!;
    return owner === element;
  };
  const child = [...element.querySelectorAll('script[type="application/json" i]')].find(isOwn);
  if (child) return { text: child.textContent };
  return src ? { src } : undefined;
}

export async function read(engine: Engine, input: Input, signal?: AbortSignal): Promise<Content> {
  return (await loadChunk(() => import('./input.js'))).readInput(engine, input, signal);
}
