import { css } from 'lit';

/** For what `drawTable` draws. */
export const tableStyles = css`
  svg {
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .good {
    flex: none;
    width: 22px;
  }
  .table {
    position: relative;
    display: grid;
    grid-template: 24px 16px minmax(0, 1fr) 30px / 24px minmax(0, 1fr) 2px;
    overflow: hidden;
    border-radius: var(--_radius);
    background: light-dark(#17504e, #0b1c20);
    direction: ltr;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    forced-color-adjust: none;
  }
  .letters,
  .numbers {
    width: 100%;
    height: 100%;
    min-height: 0;
    pointer-events: none;
  }
  .letters {
    grid-area: 2 / 2;
  }
  .numbers {
    grid-area: 3 / 1;
  }
  .window {
    position: relative;
    grid-area: 3 / 2;
    overflow: hidden;
    border-radius: 5px;
    background: radial-gradient(light-dark(#3a918a, #1c434a), light-dark(#256d6a, #112a30));
    touch-action: pan-x pan-y;
  }
  .window > svg {
    position: absolute;
    width: 100%;
    height: 100%;
    cursor: grab;
  }
  .overlay {
    pointer-events: none;
  }
  .eases :is(.world, .card, .end, .pawn) {
    transition: 0.28s;
  }
  .eases .road path {
    transition: stroke 0.28s;
  }

  .beyond {
    display: flex;
    justify-content: center;
    align-items: start;
    padding: 3px 0 0;
    border: 0;
    background: none;
    outline: none;
  }
  .up {
    grid-area: 1 / 1 / 3 / -1;
  }
  .down {
    grid-area: 4 / 1 / 5 / -1;
  }
  .pill {
    display: flex;
    gap: 3px;
    align-items: center;
    min-width: 0;
    height: 22px;
    padding: 0 10px;
    border-radius: 11px;
    background: light-dark(#2b6c69, #24444b);
    color: #fff;
    font-size: 12px;
    font-weight: 600;
    white-space: nowrap;
  }
  .beyond:hover .pill {
    background: light-dark(#357a76, #315860);
  }
  .beyond:focus-visible .pill {
    outline: 2px solid #fff;
  }
  .pill .sign {
    width: 19px;
    min-width: 0;
  }
`;
