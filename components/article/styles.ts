import { css } from 'lit';

const articleStyles = css`
  .root {
    --_top: var(--crossways-sticky-top, 0px);
    --_pane: clamp(min(350px, 66svh), 54svh, 460px);
    --_covered: calc(var(--_top) + var(--_pane));
    height: auto;
    container-type: inline-size;
  }
  .root:is(:fullscreen, :popover-open) {
    --_top: 0px;
    height: 100%;
    overflow: auto;
  }
  .root .frame {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    height: auto;
    min-height: var(--_height);
    overflow: visible;
    background: var(--_surface);
  }
  .pane {
    position: sticky;
    top: var(--_top);
    z-index: 1;
    height: var(--_pane);
    scroll-margin-top: var(--_top);
    container-type: size;
  }
  .pane-grid {
    display: grid;
    grid-template: 'head steps' auto 'stage stage' minmax(0, 1fr) / minmax(0, 1fr) auto;
    height: 100%;
    border-radius: calc(var(--_radius) * 1.4);
    background: var(--_panel);
    box-shadow: inset 0 0 0 1px var(--_line);
  }
  .steps {
    grid-area: steps;
    padding-right: 6px;
  }
  .root .pane .stage {
    margin: 0 6px 6px;
  }
  article {
    grid-area: -2 / -2;
    min-width: 0;
    padding: 14px 16px 24px;
    font-size: 16px;
    line-height: 1.55;
    overflow-wrap: anywhere;
  }
  article :is(button, .note) {
    scroll-margin: calc(var(--_covered) + 8px) 0 12px;
  }
  .passage {
    max-width: 40em;
    padding-block: 7px;
  }
  .passage:not([data-indent='0']) {
    padding-inline-start: 12px;
    border-inline-start: 2px solid var(--_line);
  }
  .passage.begins {
    margin-top: 6px;
  }
  [data-indent='2'] {
    margin-inline-start: 12px;
  }
  [data-indent='3'] {
    margin-inline-start: 24px;
  }
  .turns {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
    font-size: 14px;
    line-height: 1.25;
  }
  .turns button {
    position: relative;
    display: flex;
    gap: 5px;
    align-items: center;
    min-height: 30px;
    padding: 3px 8px;
    border: 0;
    border-radius: calc(var(--_radius) * 0.7);
    background: var(--_panel);
    font-weight: 600;
    text-align: start;
  }
  .turns .fold {
    background: none;
    color: var(--_accent);
    text-decoration: underline;
  }
  .turns .badge {
    width: 14px;
    height: 14px;
  }
  .number {
    flex: none;
    font-size: 12px;
    font-weight: 400;
  }
  @media (hover: hover) {
    .turns button:hover {
      box-shadow: inset 0 0 0 1px var(--_muted);
    }
  }
  @media (pointer: coarse) {
    .turns button {
      min-height: 40px;
    }
  }
  .turns [aria-current] {
    background: var(--_accent);
    color: var(--_on-accent);
  }
  .note {
    margin: 6px -6px 0;
    padding: 2px 6px;
    border-radius: calc(var(--_radius) * 0.5);
    white-space: pre-line;
  }
  .note.current {
    background: color-mix(in srgb, var(--_accent) 10%, transparent);
  }
  .read-on {
    display: none;
  }
  .outcome {
    margin-top: 8px;
    font-weight: 600;
  }
  /* Above the text, a board has little height. It gives up the controls that a reader can do without, and their room. */
  @container (width < 560px) {
    .pane {
      --_spare-controls: none;
      --_control-row: auto;
    }
  }
  @container (width >= 760px) {
    .root .frame {
      --_pane: min(var(--_height), 100svh - var(--_top));
      --_covered: var(--_top);
      grid-template: auto / minmax(0, 4fr) minmax(0, 3fr);
    }
  }
  /* A phone on its side has no height to share: the board has it all, and the banner stands over the text. */
  @media screen and (height <= 520px) {
    @container (width >= 480px) {
      .root .frame {
        --_pane: calc(100svh - var(--_top) - 16px);
        --_covered: calc(var(--_top) + 48px);
        grid-template: auto / repeat(2, minmax(0, 1fr));
      }
      .pane {
        grid-area: 1 / 1 / 2 / 3;
        pointer-events: none;
      }
      .pane-grid {
        grid-template: 'stage head steps' auto 'stage . .' minmax(0, 1fr) / 50% minmax(0, 1fr) auto;
        background: none;
        box-shadow: none;
      }
      .pane-grid > * {
        background: var(--_surface);
        pointer-events: auto;
      }
      .root .pane .stage {
        margin: 4px;
      }
      article {
        padding: 50px 10px 16px;
      }
    }
  }
  @media print {
    .pane {
      position: static;
    }
    .steps {
      display: none;
    }
  }
`;

/** As high as its text, and never lower than the room that a page keeps for a game. */
export const flowingStyles = css`
  ${articleStyles}
  :host {
    height: auto !important;
  }
`;

/** No higher than that room. Its text scrolls there, as it does in full screen. */
export const confinedStyles = css`
  ${articleStyles}
  @media screen {
    .root {
      --_top: 0px;
      height: 100%;
      overflow: hidden auto;
      border-radius: calc(var(--_radius) * 1.4);
      scrollbar-width: thin;
    }
    article {
      padding-bottom: 64px;
    }
    article :is(button, .note) {
      scroll-margin-bottom: 64px;
    }
    /* It lies over the foot of the text, in whichever cell that is. */
    .root:not(:fullscreen, :popover-open) .read-on {
      position: sticky;
      bottom: 0;
      display: flex;
      grid-area: -2 / -2;
      align-self: end;
      justify-content: center;
      padding: 28px 0 10px;
      background: linear-gradient(transparent, var(--_surface) 60%);
      box-shadow: inset 0 -1px var(--_line);
      pointer-events: none;
    }
    .read-on .button {
      padding-inline: 18px;
      color: var(--_accent);
      pointer-events: auto;
    }
  }
  @media print {
    :host {
      height: auto !important;
    }
  }
`;
