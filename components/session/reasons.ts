// What hints, reviews and exercises all show of a move: its reasons, and its line.

import { html, nothing, type TemplateResult } from 'lit';
import type { Hint, Reason, Statement } from '../../src/types.js';
import { button, ICONS } from '../controls.js';
import { say } from './phrases.js';
import type { Frame } from './playback.js';
import type { Session } from './session.js';

const TONE_SIGNS = { for: 'M3.5 7h7M7 3.5v7', against: 'M3.5 7h7' };

/** A plus in a disc or a minus in a square, so that colour is not all that tells them apart. */
const toneSign = ({ t }: Session, tone: Reason['tone']): TemplateResult =>
  html`<svg class="tone ${tone}" viewBox="0 0 14 14" role="img" aria-label=${t(`hints.${tone}`)}>
    <rect width="14" height="14" rx=${tone === 'for' ? 7 : 2.5} /><path d=${TONE_SIGNS[tone]} />
  </svg>`;

/** Pointing at a reason, touching it or tabbing to it lights the pieces that it speaks of. */
export function reasonList(session: Session, reasons: readonly (Statement & Partial<Reason>)[]): TemplateResult {
  // A finger never leaves what it has touched.
  const leave = (event: Event): unknown => (event as PointerEvent).pointerType === 'touch' || session.light(null);
  return html`<ul class="reasons">
    ${reasons.map((reason) => {
      const light = (): void => session.light(reason);
      return html`<li
        class=${session.lit === reason ? 'lit' : ''}
        tabindex="0"
        @pointerenter=${light}
        @focus=${light}
        @pointerleave=${leave}
        @blur=${leave}
      >${reason.tone ? toneSign(session, reason.tone) : nothing}<p class="sentence">${say(session.t, reason)}</p></li>`;
    })}
  </ul>`;
}

/** These tell the stakes, and leave the cause to the next reason. */
const BARE_STAKES = ['line.ends', 'line.all-but-loses'];

/** The fewest of a mistake's reasons that say what goes wrong. */
export const chiefFault = <Said extends Statement>(reasons: readonly Said[] = []): Said[] =>
  reasons.slice(0, BARE_STAKES.includes(reasons[0]?.code) ? 2 : 1);

/** Plays a move and its line out on the board, or stops that. */
export function lineButton(
  session: Session,
  hint: Pick<Hint, 'move' | 'line'>,
  kind = '',
  from?: Frame,
): TemplateResult {
  const { playback, t } = session;
  const line = [hint.move, ...hint.line];
  const isPlaying = playback.line?.[0] === hint.move;
  const toggle = (): void =>
    isPlaying ? playback.stop() : session.run(playback.play(from ?? session.snapshot!, line));
  return button(t('hints.watch'), toggle, { icon: ICONS.watch, kind, pressed: isPlaying });
}
