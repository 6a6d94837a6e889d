// The page's own picture, which stands in for a widget until that is drawn, and when it cannot be.

import { html, type LitElement, type TemplateResult } from 'lit';

export const hasPoster = (host: Element): boolean => [...host.children].some(({ slot }) => slot === 'poster');

/** It lies outside `.root`, so that the poster keeps the page's styles and does not move as the script arrives. */
export const posterSlot = (host: LitElement, isWanted: boolean): TemplateResult =>
  html`<slot name="poster" class=${!hasPoster(host) ? '' : isWanted ? 'shown' : 'replaced'} @slotchange=${() => host.requestUpdate()}></slot>`;
