// An article is longer than its poster. It grows when nobody would see the rest of the page move, or when it is asked to.

import type { LitElement } from 'lit';
import { hasPoster } from '../session/poster.js';

/** So little of the page beneath it holds nothing to read. In pixels. */
const SLIVER = 24;

const grown = new WeakSet<Element>();
const observers = new WeakMap<Element, IntersectionObserver>();

const scrollerOf = (host: LitElement): Element | null => host.renderRoot.querySelector('.root');

function isFootOutOfSight(host: LitElement): boolean {
  const { top, bottom, width } = host.getBoundingClientRect();
  const fold = host.ownerDocument.defaultView!.innerHeight - SLIVER;
  // Text that has been scrolled would jump back to its start.
  const isBeingRead = top < fold && !!scrollerOf(host)?.scrollTop;
  return width === 0 || (bottom >= fold && !isBeingRead);
}

function grow(host: LitElement): void {
  observers.get(host)?.disconnect();
  grown.add(host);
  host.requestUpdate();
}

/** Grows, and scrolls the page as far as the text had been scrolled. */
export async function readOn(host: LitElement): Promise<void> {
  const top = scrollerOf(host)!.scrollTop;
  grow(host);
  await host.updateComplete;
  host.ownerDocument.defaultView!.scrollBy({ top, behavior: 'instant' });
  host.renderRoot.querySelector<HTMLElement>('article [aria-current]')?.focus({ preventScroll: true });
}

/** Whether the element may be as high as its text. If not, it is asked to draw again once it may. */
export function mayGrow(host: LitElement): boolean {
  if (grown.has(host) || observers.has(host)) return grown.has(host);
  if (!hasPoster(host) || isFootOutOfSight(host)) {
    grown.add(host);
    return true;
  }
  function check(): void {
    const { scrollHeight, clientHeight } = scrollerOf(host)!;
    if (scrollHeight <= clientHeight || isFootOutOfSight(host)) grow(host);
  }
  // All that is above the screen counts as in view, so it reports as the foot and the head pass the screen's lower edge.
  const observer = new IntersectionObserver(check, { rootMargin: `10000% 100% -${SLIVER}px`, threshold: [0, 1] });
  observers.set(host, observer);
  observer.observe(host);
  return false;
}
