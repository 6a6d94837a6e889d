import { css } from 'lit';

export const styles = css`
  .root {
    color-scheme: var(--_page-scheme, light);
    padding: 16px;
    border: 1px solid var(--_line);
    border-radius: var(--_radius);
    background: var(--_surface);
    color: var(--_text);
    font-family: var(--crossways-font, system-ui, sans-serif);
  }
  /* The page's own colour and font have to reach the probe, and the root. */
  :host {
    color: inherit;
    font-family: inherit;
  }
  :host([theme='system']) .root {
    color-scheme: light dark;
  }
  :host([theme='light']) .root {
    color-scheme: light;
  }
  :host([theme='dark']) .root {
    color-scheme: dark;
  }
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 8px 12px;
    align-items: center;
  }
  [role='status'] {
    flex: 1 1 200px;
    color: var(--_muted);
  }
  .failed {
    color: var(--_danger);
  }
  progress {
    width: 100%;
    accent-color: var(--_accent);
  }
  .charts {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 380px), 1fr));
    gap: 0 16px;
  }
  figure,
  section,
  .table {
    margin: 16px 0 0;
    padding: 14px;
    border-radius: var(--_radius);
    background: var(--_panel);
  }
  figcaption span {
    display: block;
  }
  figcaption span,
  small,
  thead {
    color: var(--_muted);
    font-size: 12.5px;
  }
  ul {
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: 1fr auto;
    gap: 3px 10px;
    margin-top: 10px;
    font-variant-numeric: tabular-nums;
  }
  li svg {
    grid-column: 1 / -1;
    width: 100%;
    height: 14px;
    fill: color-mix(in srgb, var(--_muted) 55%, var(--_panel));
  }
  .core svg {
    fill: var(--_accent);
  }
  section {
    overflow-wrap: anywhere;
  }
  .waits {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 190px), 1fr));
    gap: 10px;
    margin-top: 10px;
  }
  .waits li {
    gap: 0 10px;
    align-items: center;
    margin: 0;
    padding: 10px 12px;
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_surface);
  }
  .waits b {
    color: var(--_accent);
    font-size: 26px;
  }
  .waits small,
  .facts {
    grid-column: 1 / -1;
  }
  .runs li {
    align-items: baseline;
    margin: 12px 0 14px;
  }
  .runs b {
    font-size: 18px;
  }
  .runs .core b {
    color: var(--_accent);
    font-size: 26px;
  }
  .tag {
    display: inline-block;
    padding: 0 7px;
    border: 1px solid var(--_line);
    border-radius: 1em;
    background: var(--_surface);
  }
  .sharing {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: end;
  }
  label {
    display: grid;
    flex: 1 1 240px;
    gap: 3px;
    margin-top: 12px;
  }
  input {
    min-width: 0;
    height: 34px;
    padding: 0 10px;
    border: 1px solid var(--_line);
    border-radius: calc(var(--_radius) * 0.8);
    background: var(--_surface);
    color: inherit;
    font: inherit;
    /* Any smaller, and a phone zooms in on it. */
    font-size: 16px;
  }
  line {
    stroke: var(--_text);
    stroke-width: 2;
  }
  .table {
    overflow-x: auto;
    container-type: inline-size;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-variant-numeric: tabular-nums;
  }
  p {
    margin: 8px 0 0;
  }
  caption,
  .title {
    margin: 0;
    font-weight: 700;
    text-align: start;
  }
  th,
  td {
    padding: 5px 12px 5px 0;
    text-align: start;
  }
  tbody tr {
    border-top: 1px solid var(--_line);
  }
  .r {
    padding: 5px 0 5px 12px;
    text-align: end;
    white-space: nowrap;
  }
  /* On a phone, a row's label takes a line of its own above its figures. */
  @container (max-width: 620px) {
    tr {
      display: flex;
      flex-wrap: wrap;
    }
    tr > :first-child {
      flex: 1 0 100%;
      padding: 5px 0 0;
    }
    thead tr > :first-child {
      height: 0;
      overflow: hidden;
    }
    .r {
      flex: 1 1 0;
      min-width: 0;
      padding: 2px 0 5px 4px;
      white-space: normal;
    }
    td.r {
      font-weight: 600;
    }
  }
`;
