// The editor's forms: one for the selected post, one for the city, one for the missions, and one for the set-up.

import { html, nothing, type TemplateResult } from 'lit';
import { highwayInfo } from '../../../../src/games/highway/info.js';
import { CAR_TYPES, OBJECT_KINDS, TALLEST } from '../../../../src/games/highway/names.js';
import type { HighwayCarType, HighwayMissions, HighwayView } from '../../../../src/games/highway/types.js';
import { button } from '../../../controls.js';
import type { Translate } from '../../contract.js';
import { buttonsField, selectField, stepperField, toggleField } from '../../editing/fields.js';
import { seatsOf, setupForm, type SetupActions } from '../../editing/setup-form.js';
import type { EditorElement } from '../../editor-element.js';
import { seatBadge } from '../../seats.js';
import { missionsAmong } from '../panels.js';
import type { Piece } from '../shapes.js';
import { canAdd, newObject, withCity } from './city.js';
import { changeRoad, isOfEntrance, roadTo, setHeight, setJunction } from './highways.js';
import { untypedCars } from './setup.js';

type Editor = Pick<EditorElement<HighwayView>, 't' | 'view' | 'problem' | 'isAtFault'>;

export interface PageActions {
  change(view: HighwayView, selected?: Piece): void;
  select(piece: Piece): void;
  addRoad(): void;
  remove(): void;
}

const help = (text: string): TemplateResult => html`<p class="editor-help">${text}</p>`;

function postName(t: Translate, { posts }: HighwayView, index: number): string {
  const { owner, kind, height } = posts[index];
  const number = posts.slice(0, index + 1).filter((post) => post.owner === owner).length;
  return t('highway.editor.post', { owner, number, kind, height });
}

function objectName(t: Translate, { city }: HighwayView, index: number): string {
  const alike = city.filter(({ kind }) => kind === city[index].kind);
  const object = city[index].kind;
  return alike.length > 1
    ? t('highway.editor.object', { object, number: alike.indexOf(city[index]) + 1 })
    : t(`highway.object.${object}`);
}

export function pieceName(t: Translate, view: HighwayView, { list, index }: Piece): string {
  if (list !== 'roads') return (list === 'city' ? objectName : postName)(t, view, index);
  const { owner } = view.roads[index];
  const number = view.roads.slice(0, index + 1).filter((road) => road.owner === owner).length;
  return t('highway.editor.road', { owner, number });
}

/** What a seat has left, to check against the pieces beside the real table. */
const supplyLine = ({ t, view, problem }: Editor, seat: number): unknown => {
  const { cars, roads, grey, yellow } = view.supplies[seat];
  return problem
    ? nothing
    : help(t('highway.editor.left', { seat, score: view.scores[seat], cars, roads, grey, yellow }));
};

function missionFieldsOfRoad(editor: Editor, index: number, { change }: PageActions): unknown {
  const { t, view } = editor;
  const { cars, carTypes, inRun } = view.roads[index];
  const types = Array.from({ length: Math.min(cars, carTypes.length + 1) }, (_, place) =>
    selectField<HighwayCarType | undefined>({
      label: t('highway.editor.car', { number: place + 1 }),
      value: carTypes[place],
      values: [undefined, ...CAR_TYPES],
      name: (type) => t(type ? `highway.type.${type}` : 'highway.editor.unknown'),
      invalid: editor.isAtFault(`roads[${index}].carTypes[${place}]`),
      set: (type) =>
        change(changeRoad(view, index, { carTypes: carTypes.toSpliced(place, 1, ...(type ? [type] : [])) })),
    }),
  );
  const set = (value: boolean): void => change(changeRoad(view, index, { inRun: value }));
  return [types, cars || inRun ? toggleField({ label: t('highway.editor.in-run'), value: inRun, set }) : nothing];
}

export function postPage(editor: Editor, index: number, actions: PageActions): TemplateResult {
  const { t, view } = editor;
  const { change } = actions;
  const post = view.posts[index];
  const road = roadTo(view, index);
  const shape = (): TemplateResult => html`<div class="pair">
      ${stepperField(t, {
        label: t('highway.height-label'),
        value: post.height,
        min: 0,
        max: TALLEST,
        invalid: editor.isAtFault(`posts[${index}]`),
        set: (height) => change(setHeight(view, index, height)),
      })}
      ${stepperField(t, {
        label: t('highway.left.cars'),
        value: view.roads[road].cars,
        min: 0,
        max: CAR_TYPES.length,
        invalid: editor.isAtFault(`roads[${road}].cars`),
        set: (cars) => change(changeRoad(view, road, { cars })),
      })}
      ${toggleField({ label: t('highway.do.junction'), value: post.kind === 'junction', set: (value) => change(setJunction(view, index, value)) })}
      ${button(t('editor.remove'), actions.remove)}
    </div>`;
  return html`<div class="fields">
    ${help(t(post.open ? 'highway.editor.help.open' : 'highway.editor.help.closed'))}
    ${isOfEntrance(view, index) ? nothing : shape()}
    ${road >= 0 && view.options.mode === 'missions' ? missionFieldsOfRoad(editor, road, actions) : nothing}
    ${selectField({
      label: t('highway.editor.piece'),
      art: seatBadge(post.owner),
      value: index,
      values: [...view.posts.keys()].sort((a, b) => view.posts[a].owner - view.posts[b].owner),
      name: (each) => postName(t, view, each),
      set: (each) => actions.select({ list: 'posts', index: each }),
    })}
    ${post.open ? button(t('highway.editor.add-road'), actions.addRoad) : nothing}
    ${supplyLine(editor, post.owner)}
  </div>`;
}

export function cityPage({ t, view }: Editor, index: number | undefined, actions: PageActions): TemplateResult {
  const adders = OBJECT_KINDS.filter((kind) => canAdd(view, kind)).map((kind) => {
    function add(): void {
      const object = newObject(view, kind);
      const changed = withCity(view, [...view.city, object]);
      actions.change(changed, { list: 'city', index: changed.city.indexOf(object) });
    }
    return html`<button class="button" part="button" data-add=${kind} @click=${add}>+ <span class="name">${t(`highway.object.${kind}`)}</span></button>`;
  });
  const chooser = html`<div class="beside">
    ${selectField({
      label: t('highway.editor.piece'),
      value: index ?? -1,
      values: [-1, ...view.city.keys()],
      name: (each) => (each < 0 ? t('editor.none') : objectName(t, view, each)),
      set: (each) => actions.select({ list: 'city', index: each }),
    })}
    ${index === undefined ? nothing : button(t('editor.remove'), actions.remove)}
  </div>`;
  return html`<div class="fields">
    ${help(index === undefined ? t('highway.editor.help.city') : t('highway.editor.help.object', { object: view.city[index].kind }))}
    ${adders.length ? html`<div class="adders" role="group" aria-label=${t('highway.editor.add')}>${adders}</div>` : nothing}
    ${view.city.length ? chooser : nothing}
  </div>`;
}

export function missionsPage(
  editor: Editor,
  seat: number,
  pickSeat: (seat: number) => void,
  { change }: PageActions,
): TemplateResult {
  const { t, view } = editor;
  const sheet = view.missions[seat];
  const mark = (done: Partial<HighwayMissions>): void =>
    change({ ...view, missions: view.missions.with(seat, { ...sheet, ...done }) });
  const loops = view.city.map(({ kind }, index) => {
    const others = sheet.loops.filter((other) => other !== index);
    const canBeLooped = missionsAmong([kind]).some(([name]) => name === 'loop');
    const label = t('highway.editor.loop', { object: objectName(t, view, index) });
    const set = (value: boolean): void => mark({ loops: value ? [...others, index] : others });
    return canBeLooped ? toggleField({ label, value: sheet.loops.includes(index), set }) : nothing;
  });
  // These count even where the object has been left off the table.
  const visits = (['airport', 'green', 'rainbow'] as const).map((name) =>
    toggleField({ label: t(`highway.mission.${name}`), value: sheet[name], set: (value) => mark({ [name]: value }) }),
  );
  return html`<div class="fields">
    ${buttonsField({
      label: t('editor.players'),
      value: seat,
      values: seatsOf(view),
      name: (each) => t(`seat.${each}`),
      picture: seatBadge,
      invalid: editor.isAtFault('missions'),
      set: pickSeat,
    })}
    ${visits}${loops}
    ${stepperField(t, {
      label: t('highway.editor.matches'),
      value: sheet.matches,
      min: 0,
      max: CAR_TYPES.length,
      invalid: editor.isAtFault(`missions[${seat}].matches`),
      set: (matches) => mark({ matches }),
    })}
    ${supplyLine(editor, seat)}
  </div>`;
}

export function setupPage(
  editor: EditorElement<HighwayView>,
  setup: SetupActions,
  { change }: PageActions,
): TemplateResult {
  const { t, view } = editor;
  const outs = seatsOf(view).map((seat) => {
    const others = view.out.filter((other) => other !== seat);
    return toggleField({
      label: t('highway.editor.out', { seat }),
      art: seatBadge(seat),
      value: view.out.includes(seat),
      invalid: view.out.includes(seat) && editor.isAtFault('out', 'turn'),
      set: (value) => change({ ...view, out: value ? [...others, seat].sort() : others }),
    });
  });
  const max = untypedCars(view);
  const set = (carsToPick: number): void => change({ ...view, carsToPick });
  return html`<div class="fields">
    ${setupForm(editor, highwayInfo, setup)}${outs}
    ${max ? stepperField(t, { label: t('highway.editor.to-pick'), value: view.carsToPick, min: 0, max, set }) : nothing}
  </div>`;
}
