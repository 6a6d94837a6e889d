// Defines `<crossways-game>` and its parts, with no board. Each game's entry adds its own.

import { CrosswaysGoto } from '../article/goto.js';
import { define } from '../define.js';
import { CrosswaysGame } from '../game/game.js';
import { defineOnSight } from '../loading/on-sight.js';
import { CrosswaysBoard } from '../parts/board.js';
import { CrosswaysHints } from '../parts/hints.js';
import { CrosswaysMoves } from '../parts/moves.js';
import { CrosswaysReview } from '../parts/review.js';

define('crossways-game', CrosswaysGame);
define('crossways-board', CrosswaysBoard);
define('crossways-hints', CrosswaysHints);
define('crossways-moves', CrosswaysMoves);
define('crossways-review', CrosswaysReview);
define('crossways-goto', CrosswaysGoto);

for (const [path, load] of Object.entries(import.meta.glob('./{diagram,puzzle}.ts'))) {
  defineOnSight(`crossways-${path.slice(2, -3)}`, load);
}

export { CrosswaysBoard, CrosswaysGame, CrosswaysGoto, CrosswaysHints, CrosswaysMoves, CrosswaysReview };
export { registerLocale } from '../text/language.js';
export type { Messages } from '../../src/text/format.js';
export type * from '../events.js';
export type { Course, Lesson, LessonMistake, LessonTask, LessonTest } from '../learn/types.js';

declare global {
  interface HTMLElementTagNameMap {
    'crossways-game': CrosswaysGame;
    'crossways-board': CrosswaysBoard;
    'crossways-hints': CrosswaysHints;
    'crossways-moves': CrosswaysMoves;
    'crossways-review': CrosswaysReview;
    'crossways-goto': CrosswaysGoto;
  }
}
