import { css } from 'lit';

export const styles = css`
  :host {
    --_panel-height: clamp(172px, 38cqh, 260px);
    direction: ltr;
  }
  .tabs {
    display: flex;
    gap: 4px;
  }
  .tabs .buttons-field {
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
  }
  .tabs .buttons-field .button {
    position: relative;
    min-width: min-content;
    font-size: 12px;
    white-space: nowrap;
  }
  .editor-panel > .tray {
    flex: none;
  }
  .editor-help {
    font-size: 12px;
  }
  .pair {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 4px 10px;
  }
  .pair .field:has(.stepper) {
    flex-wrap: wrap;
    gap: 0;
    justify-content: center;
    font-size: 12px;
  }
  .pair .field-label {
    flex: auto;
  }
  .pair .stepper {
    gap: 0;
    justify-content: space-between;
    flex: 1 0 auto;
  }
  .pair .stepper input {
    width: 24px;
  }
  .beside,
  .adders {
    display: flex;
    gap: 4px;
  }
  .beside .field {
    flex: 1;
    min-width: 0;
  }
  .adders {
    flex-wrap: wrap;
  }
  .adders .button {
    flex: auto;
    gap: 3px;
    padding: 0 6px;
    font-size: 13px;
  }
  .name::first-letter {
    text-transform: uppercase;
  }
  .selected {
    stroke: var(--_accent);
    stroke-width: 3;
  }
  .band {
    fill: var(--_accent);
    fill-rule: evenodd;
    opacity: 0.16;
  }
`;
