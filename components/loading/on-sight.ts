// Defines an element once the page has one, so that other pages never fetch it.

import type { CrosswaysError } from '../../src/errors.js';
import { translator } from '../text/language.js';
import { loadChunk } from './chunk.js';

/** How to define each element that has not been seen yet, by its tag. */
const unseen = new Map<string, () => Promise<unknown>>();
let observer: MutationObserver | undefined;

/** `load` imports the module that defines the tag. */
export function defineOnSight(tag: string, load: () => Promise<unknown>): void {
  if (!globalThis.document) return;
  unseen.set(tag, load);
  // Later, since the module that is being loaded may go on to define the tag itself.
  queueMicrotask(() => watch(document));
}

function watch(root: Document | ShadowRoot): void {
  for (const tag of unseen.keys()) if (customElements.get(tag)) unseen.delete(tag);
  if (unseen.size === 0) return observer?.disconnect();
  observer ??= new MutationObserver((changes) => {
    for (const { addedNodes } of changes) {
      for (const node of addedNodes) if (node instanceof Element) [node, ...node.querySelectorAll('*')].forEach(look);
    }
  });
  observer.observe(root, { childList: true, subtree: true });
  root.querySelectorAll('*').forEach(look);
}

function look(element: Element): void {
  const tag = element.localName;
  if (unseen.has(tag)) void define(element);
  else if (tag.startsWith('crossways-')) return;
  else if (element.shadowRoot) watch(element.shadowRoot);
  // The page's own element gets its shadow tree when it is defined.
  else if (tag.includes('-') && !element.matches(':defined')) {
    const lookInside = (): unknown => element.shadowRoot && watch(element.shadowRoot);
    customElements.whenDefined(tag).then(lookInside, () => {});
  }
}

async function define(element: Element): Promise<void> {
  const tag = element.localName;
  const load = unseen.get(tag);
  try {
    if (load) await loadChunk(load);
    unseen.delete(tag);
  } catch (error) {
    showFailure(element, error as CrosswaysError);
  }
}

/** The element has no code of its own yet, so its notice is a plain child. */
function showFailure(element: Element, error: CrosswaysError): void {
  if (element.querySelector(':scope > [role="alert"]')) return;
  const t = translator(element.closest('[lang]')?.getAttribute('lang') ?? 'en');
  const notice = Object.assign(document.createElement('p'), { role: 'alert' });
  const retry = Object.assign(document.createElement('button'), { type: 'button', textContent: t('ui.retry') });
  retry.addEventListener('click', () => {
    notice.remove();
    void define(element);
  });
  notice.append(t('error.chunk'), ' ', retry);
  element.append(notice);
  void customElements.whenDefined(element.localName).then(() => notice.remove());
  const detail = { code: error.code, message: error.message };
  element.dispatchEvent(new CustomEvent('crossways-error', { detail, bubbles: true, composed: true }));
}
