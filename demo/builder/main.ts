// The builder: a form, the snippet that it makes, and the widget that the snippet makes.

import { html, nothing, render, type TemplateResult } from 'lit';
import { language, onLanguage, say, startPage } from '../frame/page.js';
import { copy } from '../../components/dialogs/files.js';
import { DEVICE } from '../../components/keeping/storage.js';
import { portableScript } from '../../components/publish/script.js';
import { loadWidgets, siteFile } from '../frame/widgets.js';
import { named, segments } from './controls.js';
import { form } from './form.js';
import { GAME_TEXTS } from './game-texts.js';
import { FIRST_PLAN, restorePlan, type Plan } from './plan.js';
import { Poster } from './poster.js';
import { Preview } from './preview.js';
import { FORMATS, snippet, type Format } from './snippets.js';
import { TEXTS } from './texts.js';

const STORAGE_KEY = 'crossways-site:builder';
const WIDTHS = ['phone', 'article', 'wide'];
const DOWNLOADS: Partial<Record<Format, string>> = { html: 'crossways-lazy.zip', file: 'crossways.js' };
const PLUGIN = 'crossways-wordpress.zip';

const stored = Object(DEVICE.read(STORAGE_KEY));
const state = {
  plan: restorePlan(stored.plan),
  format: FORMATS.find((format) => format === stored.format) ?? (location.protocol === 'https:' ? 'hosted' : 'html'),
  width: WIDTHS.find((width) => width === stored.width) ?? 'wide',
  /** The code of what to say about copying. */
  copied: '',
};
let hosted = { src: siteFile('crossways.js'), isModule: false };
const changePlan = (changes: Partial<Plan>): void => update({ plan: { ...state.plan, ...changes } });
const preview = new Preview(changePlan);
const poster = new Poster(draw);

/** The rule that keeps the room and the poster's style and data are shortened to the eye, and whole when they are selected. */
const kindOf = (piece: string): string =>
  /^(@media|"data:|"max-width)/.test(piece) ? 'lengthy' : /^["']/.test(piece) ? 'value' : 'tag';

const highlight = (text: string): unknown[] =>
  text
    .split(/("[^"]*"|'[^']*'|@media[^<]*|<\/?[\w-]+|>)/)
    .map((piece, index) => (index % 2 ? html`<span class=${kindOf(piece)}>${piece}</span>` : piece));

const snippetText = (): string =>
  snippet(state.plan, state.format, {
    title: say(`${state.plan.game}.title`),
    language: language(),
    embedPage: siteFile('embed/index.html'),
    hosted,
    poster: poster.image,
  });

async function copySnippet(): Promise<void> {
  const drawing = state.plan.poster && state.format !== 'iframe' ? poster.drawing : undefined;
  if (await copy(drawing?.then(snippetText) ?? snippetText())) return update({ copied: 'copied' });
  await drawing;
  update({ copied: 'copy-by-hand' });
  getSelection()?.selectAllChildren(document.querySelector('.code')!);
}

function advice({ plan, format }: typeof state): TemplateResult {
  const file = DOWNLOADS[format];
  const notes = [`advice.${format}`, format === 'file' && plan.kind === 'puzzle' && 'advice.puzzles'];
  return html`<p>
    ${notes.map((code) => (code ? `${say(code)} ` : nothing))}
    ${file ? html`<a href=${siteFile(file)} download>${say('download', { file })}</a>` : nothing}
  </p>
  <p>${say('advice.wordpress')} <a href=${siteFile(PLUGIN)} download>${say('download', { file: PLUGIN })}</a></p>`;
}

function builder(): TemplateResult {
  const { plan, format, width, copied } = state;
  return html`<div class="settings">
      ${form(plan, changePlan)}
      <button class="link" @click=${() => update({ plan: FIRST_PLAN })}>${say('reset')}</button>
    </div>
    <section class="snippet" aria-label=${say('snippet')}>
      <div class="bar">
        ${segments(say('format'), named('format', FORMATS), format, (picked) => update({ format: picked }))}
        <span role="status">${copied && say(copied)}</span>
        <button class="button primary" @click=${copySnippet}>${say('copy')}</button>
      </div>
      <pre class="code" translate="no">${highlight(snippetText())}</pre>
      ${advice(state)}
    </section>
    <section class="preview" aria-label=${say('preview')}>
      <div class="bar">
        <h2>${say('preview')}</h2>
        ${segments(say('width'), named('width', WIDTHS), width, (picked) => update({ width: picked }))}
      </div>
      <div class=${width}>${preview.element}</div>
    </section>`;
}

function draw(): void {
  preview.show(state.plan);
  if (state.plan.poster) poster.follow(state.plan, language());
  render(builder(), document.querySelector<HTMLElement>('.builder')!);
}

function update(changes: Partial<typeof state>): void {
  Object.assign(state, { copied: '' }, changes);
  DEVICE.write(STORAGE_KEY, state);
  draw();
}

loadWidgets();
startPage({ ...GAME_TEXTS, ...TEXTS });
onLanguage(draw);
if (location.protocol !== 'file:') {
  void portableScript(siteFile('lazy/crossways.js')).then((script) => {
    hosted = script;
    draw();
  });
}
