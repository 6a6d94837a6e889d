import { css } from 'lit';
import { SCROLL_SHADOW } from '../../theme.js';

/**
 * What the editors have in common. The frame is `.editor`, around `.editor-table` and `.editor-panel`: the panel lies
 * under the table in an upright box and beside it in a wide one. It holds the tabs, then a scrolling `.editor-page`.
 */
export const editorStyles = css`
  :host {
    height: 100%;
    container-type: size;
  }
  .editor {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 6px;
    height: 100%;
  }
  .editor-table {
    position: relative;
    min-height: 0;
    overflow: hidden;
    border-radius: var(--_radius);
    -webkit-user-select: none;
    user-select: none;
  }
  .editor-panel {
    display: flex;
    flex-direction: column;
    gap: 6px;
    height: var(--_panel-height, 45cqh);
    min-height: 0;
  }
  .editor-page {
    position: relative;
    flex: 1;
    min-height: 0;
    padding: 3px;
    overflow: auto;
    --_fill: var(--_panel);
    ${SCROLL_SHADOW}
  }
  @container (min-aspect-ratio: 5 / 4) {
    .editor {
      grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(296px, 36%, 340px);
    }
    .editor-panel {
      height: auto;
    }
  }
  .editor-help {
    margin: 0;
    color: var(--_muted);
    font-size: 13px;
  }
  .button {
    min-width: 40px;
    min-height: 40px;
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .field,
  .field-label,
  .stepper {
    position: relative;
    display: flex;
    gap: 6px;
    align-items: center;
  }
  .field {
    justify-content: space-between;
    min-height: 40px;
  }
  .fields > .field:has(select) {
    flex-wrap: wrap;
  }
  .stepper {
    gap: 2px;
  }
  .field select,
  .stepper input {
    height: 40px;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    /* A phone zooms in on a smaller field. */
    font-size: 16px;
  }
  .field select {
    min-width: 0;
    max-width: 100%;
    padding: 0 4px;
    text-overflow: ellipsis;
  }
  .stepper input {
    width: 40px;
    padding: 0;
    border-color: transparent;
    background: none;
    font-weight: 600;
    text-align: center;
    appearance: textfield;
  }
  .stepper input::-webkit-inner-spin-button {
    appearance: none;
  }
  .field [type='checkbox'] {
    width: 24px;
    height: 24px;
    margin: 8px;
    accent-color: var(--_accent);
  }
  .buttons-field {
    display: flex;
    flex: none;
    gap: 4px;
  }
  .buttons-field .button {
    flex: 1 1 auto;
    flex-direction: column;
    gap: 0;
    padding: 2px 4px;
    font-size: 13px;
  }
  /* A doubt is gentler than a refusal. */
  :host(:not([impossible])) .editor {
    --_danger: light-dark(#955800, #ffc45c);
  }
  .buttons-field .button:has(.concern-mark) {
    position: relative;
  }
  .concern-mark {
    position: absolute;
    inset: 1px 1px auto auto;
    width: 16px;
    border-radius: 8px;
    background: var(--_danger);
    color: var(--_surface);
    font-size: 12px;
    line-height: 16px;
  }
  [aria-invalid='true'],
  .invalid {
    outline: 2px dashed var(--_danger);
    outline-offset: 1px;
  }
`;
