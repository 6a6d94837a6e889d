import { css, html, nothing } from 'lit';
import { live } from 'lit/directives/live.js';
import { asFailure } from '../../src/text/english.js';
import { button } from '../controls.js';
import type { Dialog } from '../frame/dialog.js';
import type { Games } from '../game/games.js';
import { loadChunk } from '../loading/chunk.js';
import { pageAddress, widgetName } from '../navigation/links.js';
import { makeLink, unpackPasted } from '../navigation/share-link.js';
import { readInput, type Input } from '../session/input.js';
import { causeText } from '../session/phrases.js';
import type { Notice } from '../session/session.js';
import { hasSecrets } from '../../src/referee/secrets.js';
import { replaceGame } from './confirm.js';
import { copy, downloadRecord, recordText } from './files.js';

/** Chat apps, mail programs and forums cut or refuse a longer link. */
const LONGEST_SAFE_LINK = 2000;

export const shareStyles = css`
  .pairs {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 6px;
  }
  .pairs .button {
    min-height: 44px;
    overflow-wrap: normal;
  }
  .pairs > :last-child:nth-child(odd) {
    grid-column: span 2;
  }
`;

async function inputOf(text: string): Promise<Input> {
  return { text: (await unpackPasted(text)) ?? text };
}

/** Copies, downloads and opens records, and makes links. */
export function shareDialog(games: Games): Dialog {
  const { element: host, session } = games;
  let said: Notice['cause'] | undefined;
  let boxText = '';
  let isLinkLong = false;

  function tell(cause: Notice['cause']): void {
    said = cause;
    isLinkLong = false;
    session.notify();
  }

  async function copyOrShow(text: string | Promise<string>, copied = 'share.copied'): Promise<void> {
    if (await copy(text)) return tell(copied);
    boxText = await text;
    tell('share.by-hand');
    await host.updateComplete;
    host.renderRoot.querySelector('textarea')?.select();
  }

  async function copyLink(): Promise<void> {
    const link = makeLink(games.shown!.record, pageAddress(host.ownerDocument), widgetName(host));
    await copyOrShow(link);
    isLinkLong = (await link).length > LONGEST_SAFE_LINK;
    session.notify();
  }

  async function copySnippet(): Promise<void> {
    const { record } = games.shown!;
    const snippet = loadChunk(() => import('../publish/widgets.js')).then(({ gameSnippet }) =>
      gameSnippet(host, record),
    );
    await copyOrShow(snippet, 'share.embedded').catch((error: unknown) => tell(asFailure(error)));
  }

  async function open(input: Input | Promise<Input>): Promise<void> {
    try {
      const content = await readInput(session.engine, await input);
      // Now, so that a fault is told here, beside the text that holds it.
      await (content.record ? session.engine.status(content.record) : session.engine.preview(content.view, []));
      replaceGame(games, () => host.navigator.turn(() => games.bring(content)));
    } catch (error) {
      const failure = asFailure(error);
      tell(failure);
      session.dispatch('crossways-error', { code: failure.code, message: failure.message });
    }
  }

  function openFile(event: Event): void {
    const input = event.target as HTMLInputElement;
    const file = input.files?.[0];
    if (file) void open({ file }).then(() => (input.value = ''));
  }

  function onInput(event: InputEvent): void {
    boxText = (event.target as HTMLTextAreaElement).value;
    said = undefined;
    session.notify();
    if (event.inputType === 'insertFromPaste') void open(inputOf(boxText));
  }

  return {
    title: 'ui.share',
    styles: shareStyles,
    render() {
      const { t } = session;
      const { allows, view } = session.snapshot!;
      if (!allows.share) return html`<p>${t('share.later')}</p>`;
      const pickFile = (): void => host.renderRoot.querySelector<HTMLElement>('[type=file]')!.click();
      const isTyped = boxText.trim() !== '' && said === undefined;
      return html`<div class="pairs">
          ${button(t('share.link'), copyLink, { kind: 'primary' })}
          ${button(t('share.embed'), copySnippet)}
          ${button(t('share.copy'), () => copyOrShow(recordText(games.shown!.record)))}
          ${button(t('share.download'), () => downloadRecord(games.shown!.record))}
          ${allows.replace ? button(t('share.open'), pickFile) : nothing}
        </div>
        <input type="file" accept=".json,.txt,application/json" hidden @change=${openFile} />
        <textarea
          rows="3"
          dir="ltr"
          aria-label=${t('share.paste')}
          placeholder=${allows.replace ? t('share.paste') : nothing}
          ?readonly=${!allows.replace}
          .value=${live(boxText)}
          @input=${onInput}
        ></textarea>
        ${isTyped ? button(t('games.open'), () => open(inputOf(boxText))) : nothing}
        ${hasSecrets(view.game) ? html`<p class="muted">${t('share.secrets')}</p>` : nothing}
        <p role="status" class=${said instanceof Error ? 'blunder' : 'best'}>${said && causeText(t, said)}${isLinkLong ? ` ${t('share.long-link')}` : ''}</p>`;
    },
  };
}
