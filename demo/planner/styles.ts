import { css } from 'lit';

export const plannerStyles = css`
  :host {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px 20px;
    align-items: start;
  }
  header {
    display: grid;
    grid-column: 1 / -1;
    gap: 2px;
  }
  h1 {
    margin: 0;
    font: 600 clamp(1.3rem, 4vw, 2.2rem) / 1.15 var(--serif, serif);
  }
  h2 {
    margin: 0;
    font-size: 15px;
  }
  p {
    margin: 0;
  }
  header p,
  .side p,
  small {
    color: var(--_muted);
    font-weight: 400;
  }
  section,
  .side {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
  }
  .side section {
    padding: 10px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
  }
  .board > :first-child {
    height: clamp(400px, 100svh - 236px, 135vw);
  }
  .token {
    display: block;
    forced-color-adjust: none;
  }
  .doubt {
    min-height: 2.6em;
    color: light-dark(#7d4a00, #ffc45c);
    font-size: 13px;
    line-height: 1.3;
  }
  .status {
    position: sticky;
    bottom: 4px;
    display: flex;
    gap: 6px;
  }
  .button {
    min-height: 40px;
  }
  .undo[aria-disabled='true'] {
    color: var(--_muted);
    opacity: 1;
  }
  .offer {
    display: flex;
    gap: 6px;
    align-items: center;
    min-height: 44px;
    padding: 2px;
    border: 1px solid var(--_line);
    border-radius: 8px;
    background: var(--_surface);
    text-align: start;
  }
  .offer[aria-pressed='true'] {
    border: 3px solid var(--_accent);
    padding: 0;
    background: color-mix(in srgb, var(--_accent) 14%, var(--_surface));
  }
  .offer .token {
    width: 32px;
  }
  .summary {
    flex: 1;
    padding: 8px 10px;
    border-radius: var(--_radius);
    background: var(--_accent);
    color: var(--_on-accent);
    font-weight: 600;
  }
  .summary.wrong {
    background: var(--_danger);
    color: var(--_surface);
  }
  .offer .rank {
    flex: none;
    width: 22px;
    margin-left: 4px;
    border-radius: 11px;
    line-height: 22px;
    text-align: center;
    background: #0b7a3b;
    color: #fff;
  }
  .offer small {
    display: block;
  }
  .itinerary {
    margin: 0;
    padding: 0;
    counter-reset: step;
  }
  .itinerary li {
    display: flex;
    gap: 8px;
    align-items: center;
    padding: 2px 0;
    border-top: 1px solid var(--_line);
    counter-increment: step;
  }
  .itinerary li::before {
    content: counter(step);
    width: 22px;
    border-radius: 11px;
    background: #0b7a3b;
    color: #fff;
    font-weight: 700;
    line-height: 22px;
    text-align: center;
  }
  .fare {
    display: flex;
    margin-left: auto;
  }
  .fare .token {
    width: 25px;
  }
  @media (min-width: 620px) {
    .board > :first-child {
      height: clamp(340px, 100svh - 250px, 52vw);
    }
    .side {
      grid-template-columns: 1fr 1fr;
      align-items: start;
    }
  }
  @media (min-width: 1100px) {
    :host {
      grid-template-columns: minmax(0, 1fr) 270px;
    }
    .side {
      grid-template-columns: minmax(0, 1fr);
    }
  }
`;
