import { css } from 'lit';
import { SIDEWAYS, UPRIGHT } from '../session/styles.js';

export const studyStyles = css`
  .study-actions {
    gap: 4px;
  }
  .study-actions .button {
    flex: 1;
    min-width: 0;
    min-height: 34px;
  }
  .supposed {
    max-height: 120px;
    padding: 4px 8px;
    font-size: 12px;
  }
  .supposed summary {
    min-height: 24px;
    align-content: center;
    cursor: pointer;
  }
  .branch {
    margin-inline-start: 12px;
    border-inline-start: 2px solid var(--_line);
    font-size: 13px;
  }
  .branch[data-indent='2'] {
    margin-inline-start: 24px;
  }
  .branch[data-indent='3'] {
    margin-inline-start: 36px;
  }
  .branch[data-indent='4'] {
    margin-inline-start: 48px;
  }
  .branch.begins {
    margin-top: 4px;
  }
  .editing {
    display: grid;
    grid-template: minmax(0, 1fr) auto / 100%;
    gap: 6px;
    height: 100%;
  }
  .editing > :first-child {
    height: 100%;
    min-height: 0;
    direction: ltr;
  }
  .editing-bar {
    justify-content: space-between;
  }
  .editing-bar p {
    flex: 1 0 100%;
    max-height: 6.5em;
    overflow: auto;
    font-size: 13px;
    line-height: 1.3;
  }
  .editing-bar .doubt {
    color: light-dark(#7d4a00, #ffc45c);
  }
  .editing-bar p:empty {
    position: absolute;
  }
  @container ${SIDEWAYS} {
    .editing-bar p {
      flex-basis: 0;
    }
    .editing-bar p + .button {
      order: -1;
    }
  }
  @container ${UPRIGHT} and (height < 600px) {
    .panel:has(.supposed) {
      --_drawer-height: min(86px, 16cqh);
    }
    .stack:has(> .supposed) {
      gap: 2px;
    }
    .supposed {
      padding: 0 6px;
      font-size: 11px;
      line-height: 1.15;
    }
  }
`;
