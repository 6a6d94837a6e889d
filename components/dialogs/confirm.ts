import { html } from 'lit';
import { button } from '../controls.js';
import type { DialogHost } from '../frame/dialog.js';
import type { Keeper } from '../keeping/keeper.js';
import { downloadRecord } from './files.js';

/** Closes the dialog and replaces the game. If a game in progress is not saved, it asks first. */
export function replaceGame(host: DialogHost, keeper: Keeper, replace: () => Promise<void>): void {
  const { session } = host;
  const go = (): void => {
    host.closeDialog();
    session.attempt(replace);
  };
  if (!keeper.isAtRisk) return go();
  const { record } = keeper.current!.saved!.entry;
  const mayShare = keeper.current!.activity.source.snapshot.allows.share;
  host.openDialog({
    title: 'confirm.title',
    render: () => html`<p role="alert">${session.t('confirm.text')}</p>
      ${mayShare ? button(session.t('share.download'), () => downloadRecord(record)) : ''}
      <div class="actions row">
        ${button(session.t('confirm.stay'), () => host.closeDialog())}${button(session.t('confirm.leave'), go, { kind: 'primary' })}
      </div>`,
  });
}
