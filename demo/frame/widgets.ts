// The site loads the very files that a site owner gets.

const ROOT = document.querySelector<HTMLMetaElement>('meta[name="crossways-root"]')!.content;

/** A file of the site, from whichever folder the site is in. */
export const siteFile = (path: string): string => new URL(ROOT + path, location.href).href;

/** The server for playing online, if the site was built for one, as it is by `npm run serve`. */
export const SERVER: string | undefined = import.meta.env.VITE_CROSSWAYS_SERVER;

function addScript(path: string, type = ''): void {
  document.head.append(Object.assign(document.createElement('script'), { type, src: siteFile(path) }));
}

/** Loads the lazy module, or the one-file script where modules are refused: on `file:`, and in a sandboxed frame. */
export function loadWidgets(): void {
  if (location.protocol !== 'file:' && origin !== 'null') addScript('lazy/crossways.js', 'module');
  else addScript('crossways.js');
}

export function createElement(tag: string, attributes: Record<string, string>): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** A record or a position, as the child that a widget reads. */
export const recordChild = (text: string): HTMLElement =>
  Object.assign(document.createElement('script'), { type: 'application/json', text });
