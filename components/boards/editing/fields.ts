// The labelled controls of the editors. They are styled by `editorStyles`.

import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { button } from '../../controls.js';
import { addCatalogue } from '../../text/language.js';
import type { Translate } from '../contract.js';
import { EDITOR_MESSAGES } from './messages.js';

addCatalogue('editor', EDITOR_MESSAGES);

export interface Field<T> {
  label: string;
  value: T;
  set(value: T): void;
  /** A picture before the label. */
  art?: unknown;
  /** Keeps the label for screen readers alone, where the picture or a heading says it. */
  hideLabel?: boolean;
  /** Marks the control as what is impossible about the position. */
  invalid?: boolean;
}

export interface ListField<T> extends Field<T> {
  values: readonly T[];
  name(value: T): string;
}

export interface NumberField extends Field<number> {
  min: number;
  max: number;
}

const caption = <T>({ art, label, hideLabel }: Field<T>): TemplateResult =>
  html`<span class="field-label">${art}<span class=${hideLabel ? 'unseen' : nothing}>${label}</span></span>`;

const invalidity = <T>({ invalid }: Field<T>): 'true' | typeof nothing => (invalid ? 'true' : nothing);

export function selectField<T>(field: ListField<T>): TemplateResult {
  const pick = (event: Event): void => field.set(field.values[(event.target as HTMLSelectElement).selectedIndex]);
  return html`<label class="field">
    ${caption(field)}
    <select aria-invalid=${invalidity(field)} @change=${pick}>
      ${field.values.map((each) => html`<option .selected=${live(each === field.value)}>${field.name(each)}</option>`)}
    </select>
  </label>`;
}

export const toggleField = (field: Field<boolean>): TemplateResult =>
  html`<label class="field">
    ${caption(field)}
    <input type="checkbox" aria-invalid=${invalidity(field)} .checked=${live(field.value)} @change=${() => field.set(!field.value)} />
  </label>`;

/** A whole number, to type or to step. What is typed is brought within the limits. */
export function stepperField(t: Translate, field: NumberField): TemplateResult {
  const { label, value, min, max } = field;
  const within = (number: number): number => Math.max(min, Math.min(max, Math.round(number)));
  const step = (code: string, icon: string, by: number, disabled: boolean): TemplateResult =>
    button(t(code, { label }), () => field.set(within(value + by)), { icon, kind: 'square', disabled });
  function type(event: Event): void {
    const input = event.target as HTMLInputElement;
    const typed = Number.isNaN(input.valueAsNumber) ? value : within(input.valueAsNumber);
    input.value = String(typed);
    if (typed !== value) field.set(typed);
  }
  return html`<div class="field">
    ${caption(field)}
    <span class="stepper">
      ${step('editor.less', 'M5 12h14', -1, value <= min)}
      <input type="number" min=${min} max=${max} aria-label=${label} aria-invalid=${invalidity(field)} .value=${live(String(value))} @change=${type} />
      ${step('editor.more', 'M12 5v14M5 12h14', 1, value >= max)}
    </span>
  </div>`;
}

/** A row of buttons of which one is pressed: an editor's tabs or tools, or a seat. `picture` goes above each name. */
export const buttonsField = <T>(field: ListField<T> & { picture?(value: T): unknown }): TemplateResult =>
  html`<div class="buttons-field ${field.invalid ? 'invalid' : ''}" role="group" aria-label=${field.label}>
    ${field.values.map(
      (
        each,
      ) => html`<button class="button" part="button" aria-pressed=${each === field.value} @click=${() => field.set(each)}>
        ${field.picture?.(each)}<span>${field.name(each)}</span>
      </button>`,
    )}
  </div>`;
