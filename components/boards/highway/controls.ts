// The buttons that make a move.

import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import type { HighwayView } from '../../../src/games/highway/types.js';
import type { Statement } from '../../../src/types.js';
import { icon } from '../../icon.js';
import type { BoardElement } from '../board-element.js';
import type { Translate } from '../contract.js';
import { markBadge } from '../mark-styles.js';
import type { Builder } from './builder.js';
import { MINUS, PLUS, tool } from './camera-controls.js';
import type { Draft } from './draft.js';
import { carPicture } from './pictures.js';
import { distance } from './scene/geometry.js';
import { verdict } from './verdict.js';
import { WAYS, type Way } from './ways.js';

type Board = BoardElement<HighwayView>;

const WAY_ICONS = {
  up: 'M3 20 20 8v12',
  down: 'M4 20V8l17 12',
  exit: 'M3 9l11 9h7m-3-3 3 3-3 3',
  junction: 'M12 21v-9L5 4m7 8 7-8',
};
export const NUDGE_ICON = 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3';

/** Why a way is grey, in two or three words. */
function barText(t: Translate, way: Way, { code, figures }: Statement): string {
  if (code === 'highway.height') return t(`highway.barred.${way}`);
  return t(`highway.barred.${code === 'highway.supply' ? figures.piece : 'room'}`);
}

function wayButton(t: Translate, builder: Builder, way: Way): TemplateResult {
  const { draft } = builder;
  const bar = builder.bars[way];
  const points = draft?.pointsBy(way);
  const isChosen = draft?.way === way;
  const name = t(`highway.do.${way}`);
  return html`<button class="button way ${bar ? 'barred' : ''}" data-do=${way} aria-keyshortcuts=${way[0]}
    aria-disabled=${!draft?.endings(way).length} aria-pressed=${isChosen} @click=${() => builder.edit((open) => open.pickWay(way))}>
    ${bar ? html`<span>${name}</span> <small>${barText(t, way, bar)}</small>` : html`${icon(WAY_ICONS[way])}<span>${name}</span>`}
    ${points ? html`<small class="tag">+${points}</small>` : nothing}
  </button>`;
}

function junctionHeight(t: Translate, builder: Builder, draft: Draft): TemplateResult {
  const resize = (name: string, path: string, steps: number): TemplateResult =>
    tool(t, name, path, () => builder.edit(() => draft.raiseJunction(steps)), {
      disabled: !draft.junctionBeside(steps),
    });
  return html`<div class="height">
    ${resize('shorter', MINUS, -1)}<span><small>${t('highway.height-label')}</small> <b>${draft.ending!.height}</b></span>${resize('taller', PLUS, 1)}
  </div>`;
}

/** One place for each direction and reward, so that nobody has to search the ring step by step. */
function placeList(t: Translate, builder: Builder): TemplateResult {
  const { landmarks = [], aim } = builder.draft ?? {};
  const chosen = landmarks.find((place) => aim && distance(place, aim) === 0);
  const options = landmarks.map(
    (place) =>
      html`<option .selected=${place === chosen}>${place.points ? `+${place.points} · ` : ''}${t('highway.hour', { hour: place.hour })}</option>`,
  );
  const pick = ({ target }: Event): void =>
    builder.edit((draft) => draft.pick(landmarks[(target as HTMLSelectElement).selectedIndex - 1]));
  return html`<select class="button" aria-label=${t('highway.places')} aria-disabled=${!builder.draft} @change=${pick}>
    <option disabled .selected=${!chosen}>${t('highway.places')}</option>${options}
  </select>`;
}

/** The ways to reach a place without pointing at it. */
export function nudgeControls(t: Translate, builder: Builder): TemplateResult {
  const { draft } = builder;
  const action = (name: string, path: string, change: (open: Draft) => void): TemplateResult =>
    tool(t, name, path, () => builder.edit(change), { disabled: !draft?.places.length });
  const hasOthers = draft && draft.choices.pillars.length > 1;
  return html`<div class="nudges tray" role="group" aria-label=${t('highway.do.nudge')}>
    ${action('anticlockwise', 'm14 6-6 6 6 6', (open) => open.nudge(-1, 0))}
    ${action('clockwise', 'm10 6 6 6-6 6', (open) => open.nudge(1, 0))}
    ${action('nearer', 'M20 12H8m4-4-4 4 4 4M4 6v12', (open) => open.nudge(0, -1))}
    ${action('farther', 'M8 12h12m-4-4 4 4-4 4M4 6v12', (open) => open.nudge(0, 1))}
    ${hasOthers ? action('next-pillar', 'M5 21v-8m14 8v-8M5 8c3-5 11-5 14 0m0-4v4h-4', (open) => open.nextPillar()) : nothing}
    ${placeList(t, builder)}
  </div>`;
}

function confirmButton({ view, t }: Board, builder: Builder): TemplateResult {
  const { draft, insisting } = builder;
  const anyway = draft?.way === 'exit' ? 'insist' : 'build-anyway';
  const verb = insisting ? anyway : view.phase === 'city' ? 'place' : 'build';
  return html`<button class="button primary confirm ${insisting ? 'danger' : ''}" data-do="confirm"
    aria-disabled=${!draft?.selected} @click=${() => builder.confirm()}>${t(`highway.do.${verb}`)}</button>`;
}

function garage({ t, hints, marks }: Board, builder: Builder, draft: Draft): TemplateResult {
  const buttons = draft.choices.cars.map(({ type, match }) => {
    const move = `car ${type}`;
    const rank = hints.findIndex((hint) => hint.move === move) + 1;
    const mark = marks.find((each) => each.move === move);
    const show = (): void => builder.edit(() => draft.adopt(move));
    return html`<button class="button ${draft.selected === move ? 'primary' : ''}" data-car=${type}
      @click=${() => builder.play(move)} @keyup=${({ key }: KeyboardEvent) => key === 'Tab' && show()} @pointermove=${show}>
      ${guard([type], () => carPicture(type))}<span class="sentence">${t(`highway.type.${type}`)}</span>
      ${match ? html`<small class="tag"><span class="unseen">${t('highway.mission.match')} </span>+1</small>` : nothing}
      ${rank ? html`<small class="tag ranked">${rank}</small>` : nothing}
      ${mark ? html`<svg class="marked" viewBox="-9 -9 18 18" aria-hidden="true">${markBadge(mark.kind)}</svg>` : nothing}
    </button>`;
  });
  return html`<div class="garage">${buttons}</div>`;
}

/** `toggle` is the button that shows the nudges. */
export function moveControls(board: Board, builder: Builder, toggle: TemplateResult): TemplateResult {
  const { view, t } = board;
  const { draft } = builder;
  const isJunction = draft?.way === 'junction';
  const ways = html`<div class="ways ${isJunction ? 'with-height' : ''}" role="group" aria-label=${t('highway.ways')}>
    ${WAYS.map((way) => wayButton(t, builder, way))}${isJunction ? junctionHeight(t, builder, draft) : nothing}
  </div>`;
  const placing = html`${view.phase === 'build' ? ways : nothing}${toggle}${confirmButton(board, builder)}`;
  return html`<div class="controls ${view.phase}" part="controls" role="group" aria-label=${t('highway.controls')}>
    ${verdict(board, builder)}
    ${view.phase !== 'car' ? placing : draft ? garage(board, builder, draft) : nothing}
  </div>`;
}
