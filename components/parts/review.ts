import type { PropertyValues } from 'lit';
import type { Snapshot } from '../../src/referee/source.js';
import { button, ICONS } from '../controls.js';
import type { Session } from '../session/session.js';
import { openReview } from './open-review.js';
import { Part } from './part.js';

/**
 * A review of the game: a graph of winning chances, a verdict on each move, and a second try at each mistake.
 *
 * @element crossways-review
 * @csspart graph - The graph.
 * @csspart verdict - What is said of the move on show.
 * @csspart button - Any button.
 */
export class CrosswaysReview extends Part {
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.useStyles(this.session.reviewer?.styles);
  }

  protected draw(_: Snapshot, session: Session): unknown {
    const { t, reviewer, canReview } = session;
    if (reviewer?.isOpen) return reviewer.render();
    return button(t('review.title'), () => openReview(session), {
      icon: ICONS.review,
      pressed: false,
      disabled: !canReview,
    });
  }
}
