import { html, type TemplateResult } from 'lit';

/**
 * Has a screen reader pass the arrows on to a table, where it would otherwise read by them. A toolbar does so, whereas
 * Orca goes on reading inside an `application`, and says nothing when one takes the focus.
 */
export const withOwnKeys = (name: string, table: TemplateResult): TemplateResult =>
  html`<div class="own-keys" role="toolbar" aria-label=${name}>${table}</div>`;
