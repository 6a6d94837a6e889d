import { html, nothing, type TemplateResult } from 'lit';
import { titleOf } from '../../src/referee/meta.js';
import { isBot } from '../../src/referee/seats.js';
import { shownStatus } from '../../src/referee/source.js';
import { shorten } from '../../src/text/shorten.js';
import { seatBadge } from '../boards/seats.js';
import type { Heading } from '../session/activity.js';
import { statusText } from '../session/phrases.js';
import type { Session } from '../session/session.js';
import { turnText } from './last-move.js';

const LONGEST_TITLE = 200;

/** The step of a line or a replay that is being played out, in place of the game's own state. */
function stepHeading(session: Session): Heading | undefined {
  const { t, kit, playback } = session;
  if (!playback.current) return undefined;
  const { view, log, recent, step = 0, steps = 0 } = playback.current;
  if (playback.isReplay) {
    const { seat } = recent.at(-1) ?? session.recent[0] ?? log.at(-1);
    const moves = session.recent.filter((entry) => entry.seat === seat);
    const title = moves.length > 0 ? turnText(session, moves, 'brief') : t(`seat.${seat}`);
    return { seat, title, detail: t('recap.replaying') };
  }
  const { seat, move } = log.at(-1)!;
  const title = t('status.moved', { seat, move: kit.describeMove(t, move, view) });
  return { seat, title, detail: t('hints.step', { step, steps }) };
}

/** Whose turn it is, over the game's title. */
export function banner(session: Session): TemplateResult {
  const { t, activity } = session;
  const snapshot = session.snapshot!;
  const { view, live, seats, meta } = snapshot;
  const step = stepHeading(session);
  const heading: Heading | undefined = step ?? activity!.heading?.();
  const { turn, winners } = shownStatus(snapshot);
  const seat = heading?.seat ?? turn ?? winners[0];
  const title = heading?.title ?? statusText(t, snapshot);
  const detail = heading?.detail ?? (shorten(titleOf(meta), LONGEST_TITLE) || t(`${view.game}.title`));
  return html`<div class="banner row grow seat-${seat} ${live && isBot(seats[seat]) ? 'thinking' : ''}" part="banner">
    ${seat === undefined ? nothing : seatBadge(seat)}
    <div class="grow">
      <p class="status" .style=${`--_letters:${title.length}`} ?data-news=${!!heading?.title && !heading.isQuiet}>${title}</p>
      <p class="muted" ?data-news=${!step && !!heading?.detail && !heading.isQuiet}><bdi>${detail}</bdi></p>
    </div>
  </div>`;
}
