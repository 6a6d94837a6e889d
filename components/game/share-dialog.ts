import { html, nothing } from 'lit';
import { MAX_BYTES } from '../../src/records/index.js';
import { decodeFile } from '../../src/records/parse.js';
import type { GameRecord } from '../../src/types.js';
import { button } from '../controls.js';
import { asFailure } from '../../src/text/english.js';
import type { Notice } from '../flow/flow.js';
import { makeLink } from '../flow/link.js';
import { noticeText } from '../text/phrases.js';
import type { Dialog, DialogHost } from './dialog.js';
import { widgetName } from './loader.js';

/** A file is read only far enough to show that it is too large, even in UTF-16. */
const readFile = async (file: File): Promise<string> =>
  decodeFile(new Uint8Array(await file.slice(0, 4 * MAX_BYTES).arrayBuffer()));

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}

/** Copies, downloads and opens records, and makes links. */
export function shareDialog(host: DialogHost): Dialog {
  const { game } = host;
  let said: Notice | undefined;
  let boxText = '';

  function tell(cause: Notice['cause']): void {
    said = { cause };
    host.redraw();
  }

  function record(): GameRecord {
    const { record: played, seats, replay } = game.flow.scene!;
    return replay ? played : { ...played, meta: { ...played.meta, seats } };
  }

  async function copy(text: string | Promise<string>): Promise<void> {
    const ready = await text;
    try {
      await navigator.clipboard.writeText(ready);
      tell('share.copied');
    } catch {
      // Plain HTTP pages and most iframes have no clipboard.
      boxText = ready;
      tell('share.by-hand');
      await game.updateComplete;
      game.renderRoot.querySelector('textarea')?.select();
    }
  }

  async function open(text: string | Promise<string>): Promise<void> {
    try {
      await host.loader.open(await text);
      host.closeDialog();
    } catch (error) {
      const { code, message } = asFailure(error);
      tell(asFailure(error));
      game.flow.emit('crossways-error', { code, message });
    }
  }

  function openFile(event: Event): void {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void open(readFile(file)).then(() => (input.value = ''));
  }

  function onInput(event: InputEvent): void {
    boxText = (event.target as HTMLTextAreaElement).value;
    host.redraw();
    if (event.inputType === 'insertFromPaste') void open(boxText);
  }

  return {
    title: 'ui.share',
    render({ info, seats }, t) {
      const json = (): string => JSON.stringify(record(), null, 2);
      const isLocal = !seats.includes('remote');
      return html`<div class="fields">
          ${button(t('share.link'), () => copy(makeLink(record(), location.href, widgetName(game))), { kind: 'primary' })}
          ${button(t('share.copy'), () => copy(json()))}
          ${button(t('share.download'), () => download(`${info.id}.json`, json()))}
          ${button(t('share.open'), () => game.renderRoot.querySelector<HTMLElement>('[type=file]')!.click(), { disabled: !isLocal })}
        </div>
        <input type="file" accept=".json,application/json" hidden @change=${openFile} />
        <textarea
          class="boxed"
          rows="4"
          dir="ltr"
          aria-label=${t('share.paste')}
          placeholder=${t('share.paste')}
          ?readonly=${!isLocal}
          .value=${boxText}
          @input=${onInput}
        ></textarea>
        ${info.secrets ? html`<p class="muted">${t('share.secrets')}</p>` : nothing}
        <p role="status" class=${typeof said?.cause === 'object' ? 'blunder' : 'best'}>${said && noticeText(t, said)}</p>`;
    },
  };
}
