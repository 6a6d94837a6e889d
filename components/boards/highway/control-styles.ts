import { css } from 'lit';
import { UNSEEN } from '../../theme.js';
import { SHORT } from '../boxes.js';
import { LARGE, LOW } from './boxes.js';

/** The controls for a move. They keep one height through every step, so that the table never jumps under a finger. */
export const controlStyles = css`
  .controls {
    display: grid;
    grid-template: 'verdict confirm confirm' 58px 'ways ways nudge' 46px / minmax(0, 1fr) 36px 42px;
    gap: 4px 0;
  }
  .controls.city {
    grid-template: 'verdict nudge confirm' 50px / minmax(0, 1fr) 50px 84px;
  }
  .controls.car {
    grid-template: 'verdict' 20px 'garage' 84px / minmax(0, 1fr);
  }
  .verdict {
    position: relative;
    display: flex;
    grid-area: verdict;
    flex-direction: column;
    justify-content: safe center;
    margin: 0;
    padding: 0 4px 0 2px;
    overflow: auto;
    font-size: 12px;
    line-height: 14px;
  }
  .car .verdict {
    flex-direction: row;
    gap: 0 6px;
    align-items: center;
    white-space: nowrap;
  }
  .verdict b {
    font-weight: 600;
  }
  .sentence {
    display: block;
  }
  .sentence::first-letter {
    text-transform: uppercase;
  }
  .detail {
    color: var(--_muted);
  }
  .warning {
    color: var(--_danger);
  }
  b.gain,
  .tag {
    padding: 0 5px;
    border-radius: 9px;
    background: #ffc61a;
    color: #232833;
  }

  .controls .button {
    position: relative;
  }
  .confirm {
    grid-area: confirm;
    margin: 3px 0 5px;
    padding: 0 2px;
    font-size: 14px;
    line-height: 1.1;
  }
  .confirm.danger {
    border-color: var(--_danger);
    background: var(--_danger);
    color: var(--_surface);
  }
  .city [data-do='nudge'] {
    margin: 3px 4px 5px 0;
  }
  [data-do='nudge'] {
    grid-area: nudge;
    margin-left: 4px;
  }
  .ways {
    display: flex;
    grid-area: ways;
    gap: 2px;
  }
  .way {
    flex: 1 1 0;
    flex-direction: column;
    gap: 0;
    min-width: min-content;
    padding: 0 2px;
    font-size: 12px;
    line-height: 14px;
  }
  /* Build is the one filled button. */
  .way[aria-pressed='true'] {
    background: color-mix(in srgb, var(--_accent) 16%, var(--_surface));
    box-shadow: inset 0 0 0 1px var(--_accent);
    color: var(--_text);
  }
  /* Its reason has to be legible, so it is not faded like other grey buttons. */
  .way.barred {
    border-style: dashed;
    background: none;
    color: var(--_muted);
    opacity: 1;
  }
  .barred small {
    font-size: 11px;
    font-weight: 400;
    line-height: 12px;
  }
  .height {
    display: flex;
    flex: 0 0 auto;
    text-align: center;
  }
  .height .button {
    flex: 1 0 auto;
    width: 38px;
  }
  .height span {
    flex: 1 0 auto;
    padding: 0 6px;
    align-self: center;
    font-size: 16px;
  }
  .height small {
    font-size: 12px;
  }
  .nudges select.button {
    flex: 2;
    width: 0;
    padding: 0 4px;
    color: inherit;
    font: inherit;
  }
  .tag {
    position: absolute;
    inset: -5px -2px auto auto;
    z-index: 1;
    font-size: 11px;
    line-height: 15px;
  }
  .ranked {
    inset: -5px auto auto -2px;
    background: var(--_hint);
    color: var(--_surface);
  }
  .garage {
    display: grid;
    grid-area: garage;
    grid-template: 1fr 1fr / repeat(5, 1fr);
    gap: 2px;
  }
  .garage .button {
    flex-direction: column;
    gap: 0;
    min-width: min-content;
    padding: 0;
    font-size: 11px;
    font-weight: 400;
    line-height: 13px;
  }
  .garage svg {
    height: 24px;
  }
  .garage .marked {
    position: absolute;
    inset: 0 0 auto auto;
    height: 16px;
  }

  @container (width < 500px) {
    .with-height .barred {
      display: none;
    }
    .height small {
      display: none;
    }
  }
  @container (width < 350px) {
    .way {
      font-size: 11px;
    }
    .barred small {
      font-size: 10px;
    }
    .with-height .way span {
      ${UNSEEN}
    }
  }
  @container (width >= 380px) {
    .controls {
      grid-template-columns: minmax(0, 1fr) 48px 46px;
    }
  }
  @container ${SHORT} {
    .controls {
      grid-template-rows: 44px 40px;
    }
    .confirm {
      margin-block: 2px;
    }
    .legend {
      display: none;
    }
  }
  @container (width >= 560px) {
    .verdict {
      font-size: 14px;
      line-height: 18px;
    }
  }
  @container ${LARGE} {
    .controls {
      grid-template: 'verdict ways nudge confirm' 56px / minmax(0, 1fr) 380px 54px 110px;
    }
    .controls.car {
      grid-template: 'verdict garage' 56px / minmax(0, 1fr) 680px;
    }
    .verdict,
    .car .verdict {
      flex-direction: column;
      align-items: stretch;
      font-size: clamp(12px, 1.4cqw, 14px);
      line-height: 1.2;
      white-space: normal;
    }
    .controls .ways,
    .controls .confirm,
    .controls [data-do='nudge'] {
      margin: 5px 0 3px 4px;
    }
    .way.barred {
      min-width: 62px;
    }
    .height small {
      display: block;
      font-size: 11px;
      line-height: 1;
    }
    .garage {
      grid-template: 1fr / repeat(10, 1fr);
    }
  }
  @container ${LOW} {
    .controls,
    .controls.city {
      grid-template: 'verdict verdict' auto 'ways ways' auto 'confirm nudge' 44px / minmax(0, 1fr) 46px;
    }
    .controls.car {
      grid-template: 'verdict' auto 'garage' auto / minmax(0, 1fr);
    }
    .verdict,
    .car .verdict {
      flex-direction: column;
      gap: 2px;
      align-items: stretch;
      padding-bottom: 4px;
      font-size: 13px;
      line-height: 16px;
      white-space: normal;
    }
    .confirm {
      margin: 0;
      font-size: 15px;
    }
    .city [data-do='nudge'] {
      margin: 0 0 0 4px;
    }
    .ways {
      flex-wrap: wrap-reverse;
    }
    .way {
      min-height: 46px;
    }
    .height {
      flex-basis: 100%;
      height: 40px;
      margin-bottom: 4px;
    }
    .garage {
      grid-template: none / repeat(4, 1fr);
      grid-auto-rows: 44px;
    }
  }
`;
