import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { say } from '../frame/page.js';

/** Labels by value. */
export type Choices<Value extends string = string> = Record<Value, string>;

/** Each value, under the text of `<code>.<value>`. */
export const named = <Value extends string>(code: string, values: readonly Value[]): Choices<Value> =>
  Object.fromEntries(values.map((value) => [value, say(`${code}.${value}`)])) as Choices<Value>;

export const valueOf = (event: Event): string => (event.target as HTMLInputElement).value;

export const field = (label: string, control: TemplateResult): TemplateResult =>
  html`<label class="field"><span>${label}</span>${control}</label>`;

export const select = (
  label: string,
  choices: Choices,
  chosen: string,
  pick: (value: string) => void,
): TemplateResult =>
  html`<select aria-label=${label} @change=${(event: Event) => pick(valueOf(event))}>
    ${Object.entries(choices).map(
      ([value, text]) => html`<option value=${value} .selected=${live(value === chosen)}>${text}</option>`,
    )}
  </select>`;

export const selectField: typeof select = (label, ...rest) => field(label, select(label, ...rest));

export const checkbox = (label: string, checked: boolean, pick: (checked: boolean) => void): TemplateResult =>
  field(label, html`<input type="checkbox" .checked=${live(checked)} @change=${() => pick(!checked)} />`);

/** A row of radio buttons that looks like one switch. */
export function segments<Value extends string>(
  label: string,
  choices: Choices<Value>,
  chosen: Value,
  pick: (value: Value) => void,
): TemplateResult {
  return html`<div class="segments" role="radiogroup" aria-label=${label}>
    ${(Object.keys(choices) as Value[]).map(
      (value) => html`<label>
        <input class="unseen" type="radio" name=${label} .checked=${live(value === chosen)} @change=${() => pick(value)} />
        ${choices[value]}
      </label>`,
    )}
  </div>`;
}
