// The entry of dist/crossways-bench.js.

import { define } from '../../components/define.js';
import { CrosswaysBench } from './bench.js';

define('crossways-bench', CrosswaysBench);

export { CrosswaysBench };

declare global {
  interface HTMLElementTagNameMap {
    'crossways-bench': CrosswaysBench;
  }
}
