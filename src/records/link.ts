/** Puts fields in the fragment of a page's address. A fragment that it has, such as a route, is kept. */
export function addFields(page: string, fields: Record<string, string>): string {
  const { href, hash } = new URL(page);
  const joint = hash ? (hash.includes('?') ? '&' : '?') : href.endsWith('#') ? '' : '#';
  // The last field is never read. It takes whatever prose adds to a link's end, or cuts from it.
  return `${href}${joint}${new URLSearchParams({ ...fields, v: '1' })}`;
}

/** A link to a game or a table. */
export const addLink = (page: string, crossways: string, widget: string): string =>
  addFields(page, { crossways, widget });
