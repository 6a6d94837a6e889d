import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Study } from '../../src/referee/study.js';
import { lineFrom, lineThrough, type TreeNode } from '../../src/referee/variations.js';
import { moveButton } from '../parts/move-button.js';
import type { Session } from '../session/session.js';

/** Only this many rows to each side of the move on show are drawn, so that a large study stays quick. */
const REACH = 100;
/** Deeper variations are indented no further, to leave room for their moves. */
const DEEPEST_INDENT = 4;

interface Row {
  node: TreeNode;
  /** How many variations hold it. */
  depth: number;
}

/** The line from `first`, with each variation beneath the move that it replaces. */
function rowsOf(first: TreeNode, depth = 0, rows: Row[] = []): Row[] {
  for (const node of lineFrom(first)) {
    rows.push({ node, depth });
    const siblings = node.parent!.children;
    if (siblings[0] === node) for (const other of siblings.slice(1)) rowsOf(other, depth + 1, rows);
  }
  return rows;
}

/** The position of the row that lies so many beneath this one's. Above the first is the start. */
export function rowBeside(root: TreeNode, node: TreeNode, by: number): TreeNode {
  const nodes = [root, ...(root.children[0] ? rowsOf(root.children[0]) : []).map((row) => row.node)];
  return nodes[nodes.indexOf(node) + by] ?? node;
}

export function treeList(session: Session, study: Study): TemplateResult {
  const { t, reviewer } = session;
  const [first] = study.root.children;
  if (!first) return html`<p class="empty muted">${t('study.empty')}</p>`;
  const shown = new Set(lineThrough(study.node));
  // A review looks at the position before a move; otherwise a move stands for the position after it.
  const isReviewing = !!reviewer?.isOpen;
  const current = isReviewing ? study.node.children[0] : study.node;
  const tabStop = current?.parent ? current : study.node.parent ? study.node : first;
  const all = rowsOf(first);
  const middle = all.findIndex(({ node }) => node === tabStop);
  const rows = all.slice(Math.max(0, middle - REACH), middle + REACH + 1);
  void study.learnSeats(rows.map(({ node }) => node)).then((hasLearnt) => hasLearnt && session.notify());

  function item({ node, depth }: Row): unknown {
    const index = node.index - 1;
    const entry = shown.has(node) ? study.snapshot.moves[index] : undefined;
    const begins = node.parent!.children[0] !== node;
    const state = {
      isCurrent: node === current,
      isTabStop: node === tabStop,
      hasNote: node.note !== '',
      verdict: entry && reviewer?.verdicts.get(index)?.verdict,
    };
    const open = (): void => (isReviewing && entry ? session.goTo(index) : session.run(study.visit(node)));
    return guard(
      [t, entry, node.seat, depth, begins, isReviewing, ...Object.values(state)],
      () => html`<li class=${depth > 0 ? `branch ${begins ? 'begins' : ''}` : nothing} data-indent=${Math.min(depth, DEEPEST_INDENT)}>
        ${begins ? html`<span class="unseen">${t('study.variation.depth', { n: depth })}</span>` : nothing}
        ${moveButton(session, entry ?? { index, seat: node.seat, move: study.shownMove(node), effects: [] }, { ...state, open })}
      </li>`,
    );
  }

  return html`<ol class="scrolls" aria-label=${t('moves.title')}>${repeat(rows, ({ node }) => node, item)}</ol>`;
}
