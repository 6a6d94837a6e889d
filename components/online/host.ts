import { serverAddress, type Venue } from '../../src/online/links.js';
import { failure } from '../../src/text/english.js';
import type { Games } from '../game/games.js';
import { pageAddress, widgetName, withoutLink } from '../navigation/links.js';

/** The widget's own server, whatever a link may name, so that no link makes a page connect elsewhere. */
export function venueOf({ element }: Games): Required<Venue> {
  if (!element.server) throw failure('bad-option', 'online.no-server');
  const { ownerDocument } = element;
  const server = serverAddress(element.server, ownerDocument.baseURI);
  // A page that only its own visitor can open, such as a file, sends friends to the server's page.
  if (!/^https?:/.test(ownerDocument.URL)) return { server, page: server, widget: '0' };
  return { server, page: withoutLink(pageAddress(ownerDocument)), widget: widgetName(element) };
}
