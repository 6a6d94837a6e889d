import { findLink } from '../../components/keeping/link-address.js';
import { unpack } from '../../components/keeping/share-link.js';

/** The game that a share link in the address holds. The widget says what is wrong with a link that cannot be read. */
export async function linkedGame(address: string): Promise<string | undefined> {
  const link = findLink(address);
  try {
    return link && JSON.parse(new TextDecoder().decode(await unpack(link.packed))).game;
  } catch {
    return undefined;
  }
}
