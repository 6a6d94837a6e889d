import { html, nothing, type TemplateResult } from 'lit';
import { COUNTERS, KINDS } from '../../../../src/games/elfenland/map.js';
import { MAX_COUNTERS, MAX_HAND, MAX_SECRET_COUNTERS } from '../../../../src/games/elfenland/pieces.js';
import type { ElfenlandKind, ElfenlandView } from '../../../../src/games/elfenland/types.js';
import { toggleField } from '../../editing/fields.js';
import type { EditorElement } from '../../editor-element.js';
import { iconButton } from '../buttons.js';
import { cardToken } from '../panels.js';
import { counter, obstacle, token } from '../pieces.js';
import { pileOf, withPile, withSeat, type Pile } from './edits.js';

const MOST: Record<Pile, number> = {
  hand: MAX_HAND,
  paid: MAX_HAND,
  discarded: MAX_HAND,
  openCounters: MAX_COUNTERS,
  secretCounters: MAX_SECRET_COUNTERS,
};
/** The piles that a problem with a whole seat is about. */
const PILES_AT_FAULT: Record<string, Pile[] | undefined> = {
  'elfenland.problem.cards': ['hand'],
  'elfenland.problem.counters': ['openCounters', 'secretCounters'],
};

/** What one seat holds. A tap on a picture adds one of its kind. */
export function handsPage(
  editor: EditorElement<ElfenlandView>,
  seat: number,
  change: (view: ElfenlandView) => void,
): TemplateResult {
  const { view, t, problem } = editor;
  const pieces = view.seats[seat];

  function section(pile: Pile): TemplateResult {
    const things = pileOf(pieces, pile);
    const isCounters = pile.endsWith('Counters');
    const isPublic = pile === 'paid' || pile === 'openCounters';
    // The engine never looks at another seat's secrets, so only their number is asked for.
    const isOffered = (kind: ElfenlandKind | null): boolean =>
      things.includes(kind) || (isPublic || seat === view.turn) === (kind !== null);
    const isAtFault =
      editor.isAtFault(`seats[${seat}].${pile}`) ||
      (problem?.field === `seats[${seat}]` &&
        PILES_AT_FAULT[String(problem.figures.problem)]?.includes(pile) &&
        things.length > 0);
    const tile = (kind: ElfenlandKind | null): TemplateResult => {
      const count = things.filter((other) => other === kind).length;
      const isFull = things.length >= MOST[pile] && !(kind && things.includes(null));
      const step = (by: 1 | -1): void => change(withPile(editor.view, seat, pile, kind, by));
      // The count lies outside the button: a quick second tap is ignored on a button that has changed.
      return html`<div class="tile ${count ? '' : 'none'}" data-kind=${kind ?? 'unknown'}>
        <span class="piece">
          <button class="piece" aria-label=${t('elfenland.edit.add', { kind })} aria-describedby="${pile}-${kind}" aria-disabled=${isFull}
            @click=${() => isFull || step(1)}>${isCounters ? token(counter(kind)) : cardToken(kind)}</button>
          <b class="count" id="${pile}-${kind}">${count || '+'}</b>
        </span>
        ${iconButton(t('elfenland.edit.remove', { kind }), 'M5 12h14', () => step(-1), !count)}
      </div>`;
    };
    const name = t(`elfenland.edit.${pile}`);
    return html`<div class="pile ${isAtFault ? 'invalid' : ''}" data-pile=${pile} role="group" aria-label=${name}>
      <p aria-live="polite" aria-atomic="true"><b>${name}</b> ${things.length}/${MOST[pile]}</p>
      <div class="tiles">${[...(isCounters ? COUNTERS : KINDS), null].filter(isOffered).map(tile)}</div>
    </div>`;
  }

  const hasBegunTravel = view.phase !== 'draw' && view.phase !== 'plan';
  return html`${section('hand')}${section('openCounters')}${section('secretCounters')}
    ${toggleField({
      label: t('elfenland.edit.obstacle'),
      art: token(obstacle()),
      value: pieces.obstacle,
      invalid: editor.isAtFault(`seats[${seat}].obstacle`),
      set: (has) => change(withSeat(editor.view, seat, { obstacle: has })),
    })}
    ${hasBegunTravel ? [section('paid'), section('discarded')] : nothing}`;
}
