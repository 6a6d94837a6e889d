import { css } from 'lit';
import { UPRIGHT } from '../session/styles.js';

export const solvingStyles = css`
  .solving {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
  }
  .goal {
    padding: 12px;
    font-size: 15px;
  }
  .feedback {
    --_tone: var(--_accent);
    gap: 10px;
    align-items: start;
    padding: 10px 6px 10px 10px;
    border-top: 1px solid var(--_line);
    background: color-mix(in srgb, var(--_tone) 8%, transparent);
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .feedback.right {
    --_tone: var(--_hint);
  }
  .feedback.wrong {
    --_tone: var(--_danger);
  }
  .feedback b {
    color: var(--_tone);
    font-size: 15px;
  }
  .feedback .reasons .lit {
    background: none;
  }
  .sign {
    display: grid;
    flex: none;
    place-items: center;
    width: 28px;
    height: 28px;
    border-radius: 50%;
    background: var(--_tone);
    color: var(--_surface);
    animation: pop 0.3s ease-out;
  }
  .themes {
    gap: 4px;
    padding: 8px 10px;
  }
  .themes li {
    padding: 1px 8px;
    border-radius: 10px;
    background: var(--_panel);
    font-size: 12px;
  }
  .solving .choices {
    flex-wrap: wrap;
  }
  .solving .choices .button {
    flex: 1 1 auto;
    min-height: 40px;
  }
  .streak {
    padding: 0 4px;
    color: var(--_muted);
  }
  .streak .count {
    display: none;
  }
  .streak .muted {
    margin-inline-start: auto;
  }
  .burning {
    color: light-dark(#9c4300, #ffb066);
  }
  .burning .icon {
    fill: color-mix(in srgb, currentColor 30%, transparent);
  }
  /* One height in every state, so that the board never moves under a finger. */
  @container ${UPRIGHT} {
    .solving {
      display: grid;
      grid-template: 74px 40px / auto minmax(0, 1fr);
      gap: 6px 0;
    }
    .words-box {
      display: grid;
      grid-column: 1 / -1;
    }
    .goal {
      align-self: center;
      padding: 4px 12px;
      font-size: 14px;
    }
    .feedback {
      align-items: center;
      padding-block: 4px;
      border: 0;
      line-height: 1.25;
    }
    .solving .choices {
      grid-area: 2 / 2;
      flex-wrap: nowrap;
    }
    .solving .choices .button {
      min-width: 0;
      line-height: 1.1;
    }
    .streak {
      position: relative;
      grid-area: 2 / 1;
      gap: 2px;
      padding-inline: 4px 10px;
    }
    .streak .count {
      display: block;
    }
    .streak .words {
      position: absolute;
      width: 1px;
      height: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .answered .goal {
      display: none;
    }
  }
  @container (height < 500px) {
    .answered .goal {
      display: none;
    }
    .feedback {
      border: 0;
    }
  }
  @keyframes pop {
    from {
      scale: 0.4;
    }
    70% {
      scale: 1.15;
    }
  }
`;
