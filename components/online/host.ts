import { serverAddress, type Venue } from '../../src/online/links.js';
import { failure } from '../../src/text/english.js';
import type { Games } from '../game/games.js';
import { pageAddress, widgetName, withoutLink } from '../navigation/links.js';

export const isFramed = ({ defaultView }: Document): boolean => defaultView?.parent !== defaultView;

/** The widget's own server, whatever a link may name, so that no link makes a page connect elsewhere. */
export function venueOf({ element }: Games): Required<Venue> {
  if (!element.server) throw failure('bad-option', 'online.no-server');
  const { ownerDocument } = element;
  const server = serverAddress(element.server, ownerDocument.baseURI);
  // Friends cannot open a file, and a link cannot reach into a frame, so both send them to the server's page.
  if (!/^https?:/.test(ownerDocument.URL) || isFramed(ownerDocument)) return { server, page: server, widget: '0' };
  return { server, page: withoutLink(pageAddress(ownerDocument)), widget: widgetName(element) };
}
