import { css, html } from 'lit';
import type { View } from '../../src/types.js';
import { button } from '../controls.js';
import { diagramOf, toPng } from '../diagram/of-session.js';
import { copy, download } from '../dialogs/files.js';
import type { Dialog } from '../frame/dialog.js';
import type { FrameElement } from '../frame/frame-element.js';

const styles = css`
  .picture {
    background: var(--_surface);
    direction: ltr;
  }
  .picture > svg {
    display: block;
    width: 100%;
    height: min(260px, 36dvh);
  }
  .sheet textarea {
    font-family: ui-monospace, monospace;
    resize: none;
  }
`;

const escaped = (text: string): string => text.replace(/[&"<>]/g, (character) => `&#${character.charCodeAt(0)};`);

/** The tag that draws this position on any page. It holds the view alone, so it gives away no more than the board shows. */
function diagramHtml(view: View, attributes: Record<string, string>): string {
  const written = Object.entries(attributes).map(([name, value]) => (value ? ` ${name}="${escaped(value)}"` : ''));
  const json = JSON.stringify(view).replaceAll('<', '\\u003c');
  return `<crossways-diagram${written.join('')}>\n  <script type="application/json">${json}</script>\n</crossways-diagram>`;
}

/** The position on show as HTML to copy, and as an image to save. */
export async function publishDialog(host: FrameElement, names: readonly string[]): Promise<Dialog> {
  const { session } = host;
  const { marks, t, engine, kit } = session;
  const { view, index } = session.snapshot!;
  const picture = await (await kit.loadDiagram())({ view, marks, t, engine });
  const name = `${view.game}-${index}`;
  let caption = '';
  let said = '';

  const markup = (): string =>
    diagramHtml(view, { marks: marks.map(({ move }) => move).join('; '), caption, names: names.join(',') });
  function tell(code: string): void {
    said = code;
    session.notify();
  }
  async function copyMarkup(): Promise<void> {
    if (await copy(markup())) return tell('study.publish.copied');
    host.renderRoot.querySelector('textarea')?.select();
    tell('study.publish.by-hand');
  }
  function setCaption(event: Event): void {
    caption = (event.target as HTMLInputElement).value;
    tell('');
  }
  async function savePng(): Promise<void> {
    await toPng(await diagramOf(session, { caption })).then(
      (image) => download(`${name}.png`, image),
      () => tell('study.publish.no-image'),
    );
  }
  async function saveSvg(): Promise<void> {
    download(`${name}.svg`, new Blob([(await diagramOf(session, { caption })).svg], { type: 'image/svg+xml' }));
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
