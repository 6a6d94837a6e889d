import { html } from 'lit';
import type { Study } from '../../src/referee/study.js';
import { button } from '../controls.js';
import type { Dialog, DialogHost } from '../frame/dialog.js';

const LONGEST_NOTE = 5000;

/** The note on the position on show. It is kept as it is typed, so closing the dialog loses nothing. */
export function noteDialog(host: DialogHost, study: Study): Dialog {
  const { session } = host;
  const { node } = study;
  const { note } = node;
  const onInput = (event: Event): void =>
    session.run(study.comment(node, { note: (event.target as HTMLTextAreaElement).value }));
  return {
    title: 'study.note.title',
    render:
      () => html`<textarea rows="6" autofocus maxlength=${LONGEST_NOTE} aria-labelledby="title" .value=${note} @input=${onInput}></textarea>
      <div class="actions row">${button(session.t('study.note.save'), () => host.closeDialog(), { kind: 'primary' })}</div>`,
  };
}
