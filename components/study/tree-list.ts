import { html, nothing, type TemplateResult } from 'lit';
import type { Study } from '../../src/referee/study.js';
import { lineFrom, pathTo, type TreeNode } from '../../src/referee/variations.js';
import { moveButton } from '../parts/move-button.js';
import type { Session } from '../session/session.js';

/** Only this many moves to each side of the one on show are listed, so that a long game stays quick. */
const REACH = 150;

/** The main line, with each variation indented beneath the move that it replaces. */
export function treeList(session: Session, study: Study): TemplateResult {
  const { t, reviewer } = session;
  const { moves, index } = study.snapshot;
  if (study.root.children.length === 0) return html`<p class="empty muted">${t('study.empty')}</p>`;
  const path = pathTo(study.node);
  const shown = new Set([...path, ...lineFrom(study.node)]);
  // A review looks at the position before a move; otherwise a move stands for the position after it.
  const isReviewing = !!reviewer?.isOpen;
  const current = isReviewing ? study.node.children[0] : study.node;
  const tabStop = current?.parent ? current : path.at(-1)!.parent ? path.at(-1) : study.root.children[0];

  function item(node: TreeNode): TemplateResult {
    const entry = shown.has(node) ? moves[node.index - 1] : undefined;
    const isOnLine = entry !== undefined;
    const others = node.parent!.children[0] === node ? node.parent!.children.slice(1) : [];
    return html`<li>
      ${moveButton(session, entry ?? { index: node.index - 1, seat: node.seat, move: node.move, effects: [] }, {
        isCurrent: node === current,
        isTabStop: node === tabStop,
        hasNote: node.note !== '',
        verdict: isOnLine ? reviewer?.verdicts.get(node.index - 1)?.verdict : undefined,
        open: () => (isReviewing && isOnLine ? session.goTo(node.index - 1) : session.run(study.visit(node))),
      })}
      ${others.map((first) => html`<ol class="branch" aria-label=${t('study.variation')}>${line(first)}</ol>`)}
    </li>`;
  }
  const line = (first: TreeNode): unknown =>
    lineFrom(first).map((node) => (Math.abs(node.index - index) <= REACH ? item(node) : nothing));

  return html`<ol class="scrolls" aria-label=${t('moves.title')}>${line(study.root.children[0])}</ol>`;
}
