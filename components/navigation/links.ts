// Finds a share link in an address. Packing and unpacking load on demand.

export const FIRST_WIDGET = '0';
const LINK = /([#?&])crossways=([\w-]+)[^&]*(?:&widget=([^&]*))?(?:&v=?[^&]*)?/;

const fragmentOf = (address: string): string => address.slice(Math.max(0, address.indexOf('#')));

/** The packed game in an address or a pasted text, and the widget that it is meant for. */
export function findLink(address: string): { packed: string; widget: string } | undefined {
  const [, , packed, widget] = (address.includes('#') && LINK.exec(fragmentOf(address))) || [];
  return packed ? { packed, widget: new URLSearchParams(`name=${widget ?? FIRST_WIDGET}`).get('name')! } : undefined;
}

/** Whether what a link holds is no packed game, but a way to a table on a server. */
export const isTableLink = (packed: string): boolean => /^(seat|invite|watch)-/.test(packed);

/** A link without the server that one to a table goes on to name. */
export const packedOf = (link?: string): string | undefined => link?.split('.')[0];

export function withoutLink(address: string): string {
  const fragment = fragmentOf(address);
  if (!findLink(address)) return address;
  // Fields of the page's own may follow.
  const rest = fragment
    .replace(LINK, '$1')
    .replace(/([#?&])&/, '$1')
    .replace(/[#?&]$/, '');
  return address.slice(0, -fragment.length) + rest;
}

/** The page's address, without an anchor that only scrolls to something. Any other fragment may be a route. */
export function pageAddress({ URL: address, location, documentElement }: Document): string {
  const isAnchor = [...documentElement.querySelectorAll('[id]')].some(
    ({ id }) => `#${encodeURI(id)}` === location.hash,
  );
  return isAnchor ? address.split('#')[0] : address;
}

const placeOf = (widget: Element): string =>
  String([...(widget.getRootNode() as ParentNode).querySelectorAll(widget.localName)].indexOf(widget));

/** How a link names a widget: by its id, or else by its place among the page's widgets. */
export const widgetName = (widget: Element): string => widget.id || placeOf(widget);

/** The packed game in the page's address, if it is meant for that widget. */
export function linkFor(widget: Element, address = widget.ownerDocument.URL): string | undefined {
  const link = findLink(address);
  // A name at the very end may have gained the punctuation of the sentence around it.
  const names = link ? [link.widget, link.widget.replace(/[^\p{L}\p{N}]+$/u, '')] : [];
  return names.some((name) => name === widget.id || name === placeOf(widget)) ? link!.packed : undefined;
}
