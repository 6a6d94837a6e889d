import { css } from 'lit';
import { COMPACT, SIDEWAYS, UPRIGHT } from '../session/styles.js';

export const listStyles = css`
  .lessons button {
    position: relative;
    display: flex;
    gap: 10px;
    align-items: center;
    width: 100%;
    min-height: 40px;
    padding: 4px 8px;
    border: 0;
    border-radius: calc(var(--_radius) * 0.8);
    background: none;
    text-align: start;
    overflow-wrap: anywhere;
  }
  @media (hover: hover) {
    .lessons button:hover {
      background: color-mix(in srgb, var(--_text) 6%, transparent);
    }
  }
  .lessons button[aria-current] {
    background: color-mix(in srgb, var(--_accent) 13%, transparent);
    font-weight: 650;
  }
  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: 24px;
    height: 24px;
    border: 1px solid var(--_muted);
    border-radius: 50%;
    font-size: 12px;
  }
  .disc .icon {
    width: 14px;
    height: 14px;
  }
  .disc.solved {
    border-color: var(--_accent);
    background: var(--_accent);
    color: var(--_on-accent);
  }
`;

export const lessonStyles = css`
  ${listStyles}
  .course {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
  }
  .lesson {
    --_tone: var(--_accent);
    display: grid;
    flex: none;
    grid-template: 'text' 1fr 'goal' auto 'button' auto / minmax(0, 1fr);
    gap: 12px 8px;
    min-height: 270px;
    padding: 12px;
    font-size: 15px;
    overflow-wrap: anywhere;
    transition:
      background 0.2s,
      border-color 0.2s;
  }
  .lesson.right {
    --_tone: var(--_hint);
  }
  .lesson.wrong {
    --_tone: var(--_danger);
  }
  .lesson:is(.right, .wrong) {
    border-color: var(--_tone);
    --_fill: color-mix(in srgb, var(--_tone) 8%, var(--_surface));
  }
  .words {
    display: grid;
    grid-area: text / text / goal / -1;
    grid-template: subgrid / subgrid;
  }
  .lesson .text {
    grid-area: text;
    max-height: 45cqh;
    overflow-y: auto;
    animation: appear 0.3s;
  }
  .lesson .goal {
    display: flex;
    grid-area: goal;
    gap: 7px;
    align-self: center;
    font-weight: 650;
  }
  .goal .icon {
    margin-top: 1px;
    color: var(--_tone);
  }
  .lesson > .button {
    position: relative;
    grid-area: button;
    align-self: center;
    min-height: 40px;
  }
  .onward {
    min-width: 84px;
  }
  .contents {
    flex: 1;
  }
  @container ${COMPACT} {
    .lesson {
      row-gap: 4px;
      padding: 6px 6px 6px 10px;
      font-size: clamp(13px, 2.2cqh, 14px);
      line-height: 1.25;
    }
    .contents {
      display: none;
    }
  }
  @container ${UPRIGHT} {
    /* Room for three lines and a goal, so that the board keeps its size from one text to the next. */
    .lesson {
      grid-template: 'text text' 1fr 'goal button' auto / minmax(0, 1fr) min-content;
      min-height: 116px;
    }
    .lesson > .button {
      min-width: 84px;
      padding: 0 6px;
      line-height: 1.1;
      overflow-wrap: normal;
    }
  }
  @container ${SIDEWAYS} {
    .lesson {
      flex: 1;
      grid-template-rows: minmax(0, 1fr) auto auto;
      min-height: 0;
    }
    .lesson .text {
      max-height: none;
    }
  }
`;
