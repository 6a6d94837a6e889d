// The shapes of box that the board lays itself out for, as container queries. Any other box is upright.

import { css } from 'lit';

/** A phone on its side, where the seats and the controls stand beside the table. */
export const LOW = css`((width >= 560px) and (aspect-ratio >= 5 / 4) and (height < 500px))`;
/** Room for the controls in one row, and for the missions beside the table. */
export const LARGE = css`((width >= 820px) and (height >= 500px))`;
