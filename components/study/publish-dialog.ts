import { css, html, unsafeCSS } from 'lit';
import { button } from '../controls.js';
import { diagramOf, toPng } from '../diagram/of-session.js';
import { copy, download } from '../dialogs/files.js';
import type { Dialog } from '../frame/dialog.js';
import type { FrameElement } from '../frame/frame-element.js';
import { widgetTag } from '../publish/snippet.js';
import { diagramWidget } from '../publish/widgets.js';
import { DEFAULT_TOKENS } from '../theme.js';

const OWN_PAINTS = Object.entries(DEFAULT_TOKENS).map(([name, value]) =>
  name.startsWith('seat') ? '' : `--_${name}:${value};`,
);

const styles = css`
  /* As it will be saved: light, and with only the seats in the page's colours. */
  .picture {
    ${unsafeCSS(OWN_PAINTS.join(''))}
    color-scheme: light;
    background: var(--_panel);
    color: var(--_text);
    direction: ltr;
  }
  .picture > svg {
    display: block;
    width: 100%;
    height: min(260px, 36dvh);
  }
`;

/** The position on show as HTML to copy, and as an image to save. */
export async function publishDialog(host: FrameElement): Promise<Dialog> {
  const { session } = host;
  const { marks, t, engine, kit } = session;
  const { view, index } = session.snapshot!;
  const picture = await (await kit.loadDiagram())({ view, marks, t, engine });
  const name = `${view.game}-${index}`;
  let caption = '';
  let said = '';
  let poster = await diagramOf(host);

  const markup = (): string => widgetTag({ ...diagramWidget(host, caption), poster });
  function tell(code: string): void {
    said = code;
    session.notify();
  }
  async function copyMarkup(): Promise<void> {
    if (await copy(markup())) return tell('study.publish.copied');
    host.renderRoot.querySelector('textarea')?.select();
    tell('study.publish.by-hand');
  }
  async function setCaption(event: Event): Promise<void> {
    const typed = (caption = (event.target as HTMLInputElement).value);
    tell('');
    const drawn = await diagramOf(host, caption);
    if (caption !== typed) return;
    poster = drawn;
    session.notify();
  }
  async function savePng(): Promise<void> {
    await toPng(await diagramOf(host, caption)).then(
      (image) => download(`${name}.png`, image),
      () => tell('study.publish.no-image'),
    );
  }
  async function saveSvg(): Promise<void> {
    download(`${name}.svg`, new Blob([(await diagramOf(host, caption)).svg], { type: 'image/svg+xml' }));
  }

  return {
    title: 'study.publish',
    styles,
    render: () => html`<div class="picture" aria-hidden="true">${picture}</div>
      <input type="text" aria-label=${t('study.publish.caption')} placeholder=${t('study.publish.caption')} @input=${setCaption} />
      <textarea rows="2" dir="ltr" readonly aria-label="HTML" .value=${markup()}></textarea>
      <p class="muted" role="status">${t(said || 'study.publish.how')}</p>
      <div class="actions row wraps">
        ${button(t('study.publish.html'), copyMarkup, { kind: 'primary' })}
        ${button(t('study.publish.png'), savePng)}${button(t('study.publish.svg'), saveSvg)}
      </div>`,
  };
}
