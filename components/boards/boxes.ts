// The shapes of box in which every board saves height, as container queries.

import { css } from 'lit';

/** What is left of a phone beside hints, a review or a lesson. The seats and the controls make room for the table. */
export const SHORT = css`((width < 560px) and (height < 410px))`;
/** A short box with width to spare, where the seats stand beside the table. */
export const SQUAT = css`(${SHORT} and (width >= 380px) and (aspect-ratio >= 6 / 5))`;
