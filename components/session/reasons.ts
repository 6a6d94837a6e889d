// What hints, reviews and exercises all show of a move: its reasons, and its line.

import { html, type TemplateResult } from 'lit';
import type { Hint, Statement } from '../../src/types.js';
import { button, ICONS } from '../controls.js';
import { say } from './phrases.js';
import type { Frame } from './playback.js';
import type { Session } from './session.js';

/** Pointing at a reason, touching it or tabbing to it lights the pieces that it speaks of. */
export function reasonList(session: Session, reasons: readonly Statement[]): TemplateResult {
  // A finger never leaves what it has touched.
  const leave = (event: Event): unknown => (event as PointerEvent).pointerType === 'touch' || session.light(null);
  return html`<ul class="reasons">
    ${reasons.map((reason) => {
      const light = (): void => session.light(reason);
      return html`<li
        class="sentence ${session.lit === reason ? 'lit' : ''}"
        tabindex="0"
        @pointerenter=${light}
        @focus=${light}
        @pointerleave=${leave}
        @blur=${leave}
      >${say(session.t, reason)}</li>`;
    })}
  </ul>`;
}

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
