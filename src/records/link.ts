/** Puts a game or a table in the fragment of a page's address. A fragment that it has, such as a route, is kept. */
export function addLink(page: string, crossways: string, widget: string): string {
  const { href, hash } = new URL(page);
  const joint = hash ? (hash.includes('?') ? '&' : '?') : href.endsWith('#') ? '' : '#';
  // The last field is never read. It takes whatever prose adds to a link's end, or cuts from it.
  return `${href}${joint}${new URLSearchParams({ crossways, widget, v: '1' })}`;
}
