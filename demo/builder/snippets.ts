import type { Script } from '../../components/publish/script.js';
import { given, scriptTag, snippetOf, tag, type Widget } from '../../components/publish/snippet.js';
import { makeFrameAddress } from '../embed/address.js';
import type { Tag } from '../frame/languages.js';
import { attributesOf, childOf, coloursOf, KINDS, styleOf, type Plan } from './plan.js';

export const FORMATS = ['hosted', 'html', 'file', 'bundler', 'iframe'] as const;

export type Format = (typeof FORMATS)[number];

/** What a snippet cannot take from the page that it is pasted into. */
export interface Context {
  title: string;
  /** The builder's own language, as the likeliest one of that page. */
  language: Tag;
  embedPage: string;
  /** The script on this site. */
  hosted: Script;
  poster: Widget['poster'];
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
  const settings = { ...(element !== 'game' && { element }), ...attributesOf({ ...plan, lang }), ...coloursOf(plan) };
  return tag('iframe', {
    src: makeFrameAddress(embedPage, settings, childOf(plan)),
    title,
    width: '100%',
    height: element === 'diagram' ? '420' : '760',
    style: element === 'diagram' ? 'border: 0; max-width: 480px' : 'border: 0',
    allow: 'clipboard-write; fullscreen; web-share',
  });
}

export function snippet(plan: Plan, format: Format, context: Context): string {
  const language = plan.lang || context.language;
  if (format === 'iframe') return frameTag(plan, language, context);
  const script = {
    hosted: scriptTag(context.hosted),
    html: scriptTag({ src: 'lazy/crossways.js', isModule: true }),
    file: scriptTag({ src: 'crossways.js', isModule: false }),
    bundler: bundlerScript(plan, language),
  }[format];
  const attributes = { ...attributesOf(plan), ...given({ style: styleOf(plan) }) };
  const poster = plan.poster ? context.poster : undefined;
  return snippetOf(script, { element: KINDS[plan.kind].element, attributes, child: childOf(plan), poster });
}
