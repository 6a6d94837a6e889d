import { css } from 'lit';
import { SIDEWAYS, UPRIGHT } from '../session/styles.js';
import { UNSEEN } from '../theme.js';

export const solvingStyles = css`
  .solving {
    display: flex;
    flex-direction: column;
    gap: 8px;
    height: 100%;
  }
  .solving .goal {
    padding: 12px;
    font-size: 15px;
  }
  .goal .muted {
    display: block;
  }
  .solving .choices {
    flex-wrap: wrap;
  }
  .solving .choices .button {
    flex: 1 1 auto;
    min-height: 40px;
  }
  .said {
    display: grid;
    min-height: 0;
  }
  .feedback {
    --_tone: var(--_accent);
    display: grid;
    grid-template: 'sign outcome watch' auto 'details details details' auto / auto minmax(0, 1fr) auto;
    gap: 4px 8px;
    align-items: center;
    padding: 8px 6px 8px 10px;
    border-color: color-mix(in srgb, var(--_tone) 45%, var(--_line));
    --_fill: color-mix(in srgb, var(--_tone) 8%, var(--_surface));
    font-size: 13px;
    overflow-wrap: anywhere;
  }
  .feedback.right {
    --_tone: var(--_hint);
  }
  .feedback.wrong {
    --_tone: var(--_danger);
  }
  .feedback .button {
    grid-area: watch;
  }
  .outcome {
    grid-area: outcome;
    color: var(--_tone);
    font-size: 15px;
    font-weight: 650;
  }
  .details {
    grid-area: details;
  }
  .details li + li {
    margin-top: 3px;
  }
  .details .reasons .lit {
    background: none;
  }
  .sign {
    display: grid;
    grid-area: sign;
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
  }
  .themes li {
    padding: 2px 9px;
    border: 1px solid var(--_line);
    border-radius: 12px;
    font-size: 12px;
  }
  .solving .streak {
    margin-top: auto;
    padding: 0 4px;
    color: var(--_muted);
  }
  .streak .count {
    display: none;
  }
  .streak .muted {
    margin-inline-start: auto;
  }
  .solving .burning {
    color: light-dark(#9c4300, #ffb066);
  }
  .burning .icon {
    fill: color-mix(in srgb, currentColor 30%, transparent);
  }
  /* One height unless the words need more, so that the board seldom moves under a finger. */
  @container ${UPRIGHT} {
    .solving {
      display: grid;
      grid-template: 'said said' minmax(74px, auto) 'streak choices' 40px / auto minmax(0, 1fr);
      gap: 4px 0;
    }
    .solving .goal,
    .said {
      grid-area: said;
      max-height: 28cqh;
    }
    .solving .goal {
      display: flex;
      align-items: safe center;
      padding: 2px 12px;
      overflow: auto;
      font-size: 14px;
      line-height: 1.25;
    }
    .said {
      grid-template-rows: minmax(0, 1fr);
      pointer-events: none;
    }
    .feedback {
      grid-template-areas: 'sign outcome watch' 'sign details watch';
      gap: 0 8px;
      align-content: safe center;
      padding-block: 2px;
      line-height: 1.25;
      pointer-events: auto;
    }
    .solving .choices {
      grid-area: choices;
      flex-wrap: nowrap;
    }
    .solving .choices .button {
      min-width: min-content;
      padding: 0 6px;
      line-height: 1.1;
    }
    .themes {
      display: none;
    }
    .solving .streak {
      position: relative;
      grid-area: streak;
      gap: 2px;
      margin: 0;
      padding-inline: 4px 10px;
    }
    .streak .count {
      display: block;
    }
    .streak .words {
      ${UNSEEN}
    }
  }
  @container ${SIDEWAYS} {
    .themes {
      display: none;
    }
    .solving {
      gap: 4px;
    }
    .solving .goal {
      padding: 4px 8px;
      font-size: 13px;
    }
    .solving:has(.feedback.right, .feedback.plain) .goal {
      display: none;
    }
    .solving .choices .button {
      min-width: min-content;
      padding: 0 6px;
      line-height: 1.1;
    }
    .solving .choices {
      flex-wrap: nowrap;
      order: 1;
      margin-top: auto;
    }
    .solving .streak {
      order: 2;
      margin: 0;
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
