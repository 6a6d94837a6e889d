import type { Tag } from '../frame/languages.js';
import { attributesOf, childOf, coloursOf, KINDS, styleOf, type Plan } from './plan.js';

export const FORMATS = ['html', 'file', 'bundler', 'iframe'] as const;

export type Format = (typeof FORMATS)[number];

/** What a snippet cannot take from the page that it is pasted into. */
export interface Context {
  title: string;
  /** The builder's own language, as the likeliest one of that page. */
  language: Tag;
  embedPage: string;
}

const ONE_FILE_LANGUAGES = ['en', 'fr', 'zh-Hant'];

const escape = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('"', '&quot;').replaceAll('<', '&lt;');

function tag(name: string, attributes: Record<string, string>, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => (value ? ` ${key}="${escape(value)}"` : ` ${key}`));
  return `<${name}${written.join('')}>${content}</${name}>`;
}

function widgetTag(plan: Plan): string {
  const style = styleOf(plan);
  const child = childOf(plan).replaceAll('<', '\\u003c');
  const content = child && `\n  ${tag('script', { type: 'application/json' }, child)}\n`;
  return tag(`crossways-${KINDS[plan.kind].element}`, { ...attributesOf(plan), ...(style && { style }) }, content);
}

function bundlerScript(plan: Plan, language: string): string {
  const { element } = KINDS[plan.kind];
  // A record of the owner's may be of any game.
  const boards =
    KINDS[plan.kind].settings.includes('record') && plan.record.trim() ? 'elements' : `elements/${plan.game}`;
  const entries = [boards, element !== 'game' && `elements/${element}`, language !== 'en' && `locales/${language}`];
  const imports = entries.filter(Boolean).map((entry) => `  import 'crossways/${entry}';\n`);
  return tag('script', { type: 'module' }, `\n${imports.join('')}`);
}

function frameTag(plan: Plan, lang: string, { title, embedPage }: Context): string {
  const { element } = KINDS[plan.kind];
  const record = childOf(plan);
  const query = new URLSearchParams({
    ...(element !== 'game' && { element }),
    ...attributesOf({ ...plan, lang }),
    ...coloursOf(plan),
    ...(record && { record }),
  });
  return tag('iframe', {
    src: `${embedPage}?${String(query).replace(/%2C|%3A|%3D/g, decodeURIComponent)}`,
    title,
    width: '100%',
    height: element === 'diagram' ? '420' : '760',
    style: element === 'diagram' ? 'border: 0; max-width: 480px' : 'border: 0',
    allow: 'clipboard-write; fullscreen; web-share',
  });
}

/** Whether the one-file script lacks the language that the snippet would be shown in. */
export const lacksLanguage = ({ lang }: Plan, language: Tag): boolean => !ONE_FILE_LANGUAGES.includes(lang || language);

export function snippet(plan: Plan, format: Format, context: Context): string {
  const language = plan.lang || context.language;
  if (format === 'iframe') return frameTag(plan, language, context);
  const script = {
    html: tag('script', { type: 'module', src: 'lazy/crossways.js' }),
    file: tag('script', { src: 'crossways.js' }),
    bundler: bundlerScript(plan, language),
  }[format];
  return `${script}\n${widgetTag(plan)}`;
}
