// Whom a search is for.

export const ANALYSIS = 0;
/** A bot that plays the first line, as well as its iterations allow. */
export const BOT = 1;
/** A bot that errs as a beginner does. It still takes a win in one, and avoids a loss in one. */
export const BEGINNER = 2;
