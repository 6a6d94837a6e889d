import { html, nothing, type TemplateResult } from 'lit';
import type { CrosswaysError } from '../../src/errors.js';
import { titleOf } from '../../src/referee/meta.js';
import type { Study } from '../../src/referee/study.js';
import { asFailure } from '../../src/text/english.js';
import { button } from '../controls.js';
import type { Dialog } from '../frame/dialog.js';
import type { FrameElement } from '../frame/frame-element.js';
import { causeText } from '../session/phrases.js';

const LONGEST_NOTE = 5000;
const LONGEST_TITLE = 80;

type Field = (onInput: (event: Event) => unknown) => TemplateResult;

/** A text is kept as it is typed, so no way of closing the dialog loses it. */
function typingDialog(host: FrameElement, title: string, field: Field, keep: (text: string) => Promise<void>): Dialog {
  const { session } = host;
  /** Why the text in the box has not been kept. */
  let refusal: CrosswaysError | undefined;
  async function onInput(event: Event): Promise<void> {
    refusal = await keep((event.target as HTMLInputElement).value).then(() => undefined, asFailure);
    session.notify();
  }
  return {
    title,
    render: () => html`${field(onInput)}
      ${refusal ? html`<p class="blunder" role="alert">${causeText(session.t, refusal)}</p>` : nothing}
      <div class="actions row">
        ${button(session.t('study.note.save'), () => host.closeDialog(), { kind: 'primary', disabled: !!refusal })}
      </div>`,
  };
}

export function noteDialog(host: FrameElement, study: Study): Dialog {
  const { node } = study;
  const { note } = node;
  const field: Field = (onInput) =>
    html`<textarea rows="6" autofocus maxlength=${LONGEST_NOTE} aria-labelledby="title" .value=${note} @input=${onInput}></textarea>`;
  return typingDialog(host, 'study.note.title', field, (text) => study.comment(node, { note: text }));
}

export function nameDialog(host: FrameElement, study: Study): Dialog {
  const title = titleOf(study.record.meta);
  const onKey = (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    host.closeDialog();
  };
  const field: Field = (onInput) =>
    html`<input type="text" autofocus maxlength=${LONGEST_TITLE} aria-labelledby="title" .value=${title} @input=${onInput} @keydown=${onKey} />`;
  return typingDialog(host, 'study.name', field, (text) => study.rename(text.trim()));
}
