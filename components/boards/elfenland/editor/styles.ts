import { css } from 'lit';

export const pageStyles = css`
  .editor {
    --_panel-height: 156px;
  }
  .editor-table .map {
    height: 100%;
  }
  .editor-panel {
    gap: 2px;
  }
  .editor-page {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    align-content: start;
  }
  .editor-help {
    font-size: 12px;
  }
  .buttons-field .button {
    flex: 1 1 0;
    min-width: 0;
  }
  :is(.seat-choice, .town-tools) .button {
    flex-direction: row;
    gap: 4px;
  }
  .town-tools .buttons-field .button {
    flex-basis: auto;
    line-height: 1.1;
  }
  .seat-choice span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  /* The pictures say it, and the names are left to screen readers. */
  :is(.road-tools, .players-5, .players-6) .buttons-field span {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }
  .town-tools .token,
  .field-label .token {
    flex: none;
    width: 26px;
  }
  .road-tools .buttons-field {
    gap: 1px;
  }
  .road-tools .button {
    padding: 2px;
  }
  .road-tools .token {
    max-width: 44px;
  }
  .road-help {
    display: flex;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
  }
  .pile {
    margin-top: 4px;
    border-radius: 4px;
  }
  .tiles {
    display: flex;
    gap: 3px;
  }
  .tile {
    display: grid;
    flex: 0 1 44px;
    grid-template-columns: minmax(0, 1fr);
    gap: 3px;
    min-width: 0;
  }
  .tile button.piece {
    display: block;
    width: 100%;
  }
  .tile .count {
    pointer-events: none;
  }
  .tile .button {
    min-width: 0;
    min-height: 36px;
  }
  .none .token {
    opacity: 0.6;
  }
  .none .count {
    background: var(--_surface);
    color: var(--_text);
  }
  /* Upright, a page that has no use for the map takes its room. */
  @container (aspect-ratio < 5 / 4) {
    :is(.on-hands, .on-setup) .editor-table {
      display: none;
    }
    :is(.on-hands, .on-setup) .editor-panel {
      height: 100cqh;
    }
    .editor-panel {
      order: -1;
    }
    .editor {
      grid-template-rows: auto minmax(0, 1fr);
      row-gap: 0;
    }
  }
  @container (aspect-ratio >= 5 / 4) {
    .road-help {
      display: grid;
      justify-content: stretch;
    }
    .road-tools .buttons-field {
      display: grid;
      grid-template-columns: repeat(4, minmax(0, 1fr));
      gap: 4px;
    }
  }
`;
