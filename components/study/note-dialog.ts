import { html, nothing } from 'lit';
import type { CrosswaysError } from '../../src/errors.js';
import type { Study } from '../../src/referee/study.js';
import { asFailure } from '../../src/text/english.js';
import { button } from '../controls.js';
import type { Dialog, DialogHost } from '../frame/dialog.js';
import { causeText } from '../session/phrases.js';

const LONGEST_NOTE = 5000;

/** The note on the position on show. It is kept as it is typed, so closing the dialog loses nothing. */
export function noteDialog(host: DialogHost, study: Study): Dialog {
  const { session } = host;
  const { node } = study;
  const { note } = node;
  /** Why the text in the box has not been kept. */
  let refusal: CrosswaysError | undefined;
  async function onInput(event: Event): Promise<void> {
    const { value } = event.target as HTMLTextAreaElement;
    refusal = await study.comment(node, { note: value }).then(() => undefined, asFailure);
    session.notify();
  }
  return {
    title: 'study.note.title',
    render:
      () => html`<textarea rows="6" autofocus maxlength=${LONGEST_NOTE} aria-labelledby="title" .value=${note} @input=${onInput}></textarea>
      ${refusal ? html`<p class="blunder" role="alert">${causeText(session.t, refusal)}</p>` : nothing}
      <div class="actions row">
        ${button(session.t('study.note.save'), () => host.closeDialog(), { kind: 'primary', disabled: !!refusal })}
      </div>`,
  };
}
