import { define } from '../define.js';
import { CrosswaysPuzzle } from '../puzzle/puzzle.js';

define('crossways-puzzle', CrosswaysPuzzle);

export { CrosswaysPuzzle };

declare global {
  interface HTMLElementTagNameMap {
    'crossways-puzzle': CrosswaysPuzzle;
  }
}
