import { define } from '../define.js';
import { CrosswaysDiagram } from '../diagram/diagram.js';

define('crossways-diagram', CrosswaysDiagram);

export { CrosswaysDiagram };

declare global {
  interface HTMLElementTagNameMap {
    'crossways-diagram': CrosswaysDiagram;
  }
}
