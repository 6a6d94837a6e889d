// What the player sees of the line: that an action is on its way, or why it cannot go.

import type { TableClient } from '../../src/online/client.js';
import type { Heading } from '../session/activity.js';
import type { Session } from '../session/session.js';
import type { Translate } from '../text/language.js';

/** Draws again as an action sets out, and as it is answered. */
export function send(session: Session, action: Promise<unknown>): void {
  session.notify();
  session.run(action.finally(() => session.notify()));
}

/** Undefined while all is well, and nothing is on its way. */
export function lineHeading(t: Translate, { snapshot, sending }: TableClient): Heading | undefined {
  const { error, connected, failing, seat } = snapshot;
  const kept = seat === null ? undefined : t('online.reconnecting.about');
  const detail = sending.includes('play') ? t('online.reconnecting.move') : undefined;
  if (error) return { title: t('online.disconnected') };
  if (!connected) return { title: t('online.reconnecting'), detail: detail ?? kept };
  if (failing) return { title: t('online.failing'), detail: detail ?? kept };
  return sending.length > 0 ? { title: t('online.sending'), detail, isQuiet: true } : undefined;
}
