import { loadChunk } from '../loading/chunk.js';
import type { Session } from '../session/session.js';

export function openReview(session: Session): void {
  session.attempt(async () => {
    const { GameReview } = await loadChunk(() => import('../review/game-review.js'));
    if (session.canReview) await (session.reviewer ??= new GameReview(session)).open();
  });
}
