import { html } from 'lit';
import { button } from '../controls.js';
import type { Games } from '../game/games.js';
import { downloadRecord } from './files.js';

/** Closes the dialog and replaces the game. If a game in progress is not saved, it asks first. */
export function replaceGame({ element: host, session, latest }: Games, replace: () => Promise<unknown>): void {
  const go = (): void => {
    host.closeDialog();
    session.attempt(replace);
  };
  if (!latest?.isAtRisk) return go();
  const { record, source } = latest;
  const mayShare = source.snapshot.allows.share;
  host.openDialog({
    title: 'confirm.title',
    render: () => html`<p role="alert">${session.t('confirm.text')}</p>
      ${mayShare ? button(session.t('share.download'), () => downloadRecord(record)) : ''}
      <div class="actions row">
        ${button(session.t('confirm.stay'), () => host.closeDialog())}${button(session.t('confirm.leave'), go, { kind: 'primary' })}
      </div>`,
  });
}
