import { css } from 'lit';

export const styles = css`
  :host {
    --_panel-height: min(262px, 56cqh);
  }
  .table {
    height: 100%;
  }
  .window > svg {
    cursor: pointer;
  }
  .tools {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .tools > :first-child {
    flex: 1;
    justify-content: start;
    min-width: 0;
  }
  .tools select {
    flex: 1;
    min-width: 0;
    max-width: none;
  }
  .pairs {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(142px, 1fr));
    gap: 4px;
  }
  .pairs .field {
    gap: 0;
    justify-content: center;
  }
  .pairs .field-label,
  .pairs .stepper {
    gap: 0;
  }
  .lanes {
    display: grid;
    grid-template: repeat(4, 40px) / auto auto auto minmax(80px, 108px);
    gap: 1px 4px;
    align-items: center;
    direction: ltr;
  }
  .lanes > svg {
    grid-area: 1 / 4 / 5;
    width: 100%;
    height: 100%;
  }
  .lanes > b {
    min-width: 16px;
    color: var(--_muted);
    text-align: center;
  }
  .lanes .field {
    gap: 0;
  }
  .lanes select {
    width: 100%;
    max-width: none;
    padding: 0 2px;
  }
`;
