import { html, nothing } from 'lit';
import type { Supposition } from '../../src/referee/study.js';
import type { Session } from '../session/session.js';

/** Says that the line on show passes through a secret, and lists what the board shows only by supposing. */
export function suppositionNote({ t, kit, snapshot }: Session, supposition: Supposition | undefined): unknown {
  if (!supposition) return nothing;
  const { deal, view } = supposition;
  const { start } = snapshot!;
  const known = supposition.known ?? (start?.seat === view.seat ? kit.asEntered?.(view, start) : undefined);
  const certain = new Set(known && kit.describePosition(t, known));
  const supposed = known ? kit.describePosition(t, view).filter((sentence) => !certain.has(sentence)) : [];
  if (!known && view.seat !== null) supposed.push(t('study.supposes.view', { seat: view.seat }));
  return html`<details class="supposed boxed scrolls">
    <summary>${t(`study.supposes.${deal}`)}</summary>
    <ul class="muted">${supposed.map((sentence) => html`<li>${sentence}</li>`)}</ul>
  </details>`;
}
