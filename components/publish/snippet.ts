// Writes the HTML that Share, the study board and the site's builder give out. It reads back the same from a page, from
// Markdown, which ends HTML at an empty line, and through the template languages of site generators.

import type { DiagramImage } from '../diagram/image.js';
import { parseList } from '../session/settings.js';
import type { Script } from './script.js';

/** An attribute that takes no value has an empty one. */
export type Attributes = Record<string, string>;

export interface Widget {
  /** Its tag, after `crossways-`. */
  element: string;
  attributes: Attributes;
  /** A record or a view, as JSON. */
  child?: string;
  poster?: DiagramImage;
}

const FRAMED = ':is(crossways-game,crossways-puzzle)';

/**
 * Holds a widget's place until the script has run, and fills it with the poster. With no scripts there is no empty box.
 * It has no `&` or `>`, which a post's editor might escape.
 */
export const RESERVED_ROOM =
  `@media (scripting:enabled){${FRAMED}:not(:defined){display:block;height:760px;` +
  '@media (max-width:640px) or (max-height:520px){height:clamp(300px,100svh - 16px,760px)}}' +
  `${FRAMED} img[slot=poster]{display:block;width:100%;height:100%!important;margin:0;object-fit:contain}}`;

/** A brace that would open a tag of Liquid, Nunjucks, Handlebars or Hugo. In JSON, only a string can hold one. */
const TEMPLATE_BRACE = /\{(?=[{%#])/g;

const entity = (character: string): string =>
  ({ '&': '&amp;', '"': '&quot;', '<': '&lt;', '>': '&gt;' })[character] ?? `&#${character.charCodeAt(0)};`;

export const escape = (text: string): string => text.replace(/[&"<>\r\n]/g, entity).replace(TEMPLATE_BRACE, entity);

const escapeJson = (json: string): string =>
  json
    .replaceAll('<', '\\u003c')
    .replace(TEMPLATE_BRACE, '\\u007b')
    .replace(/[\r\n]\s*/g, '\n');

/** `content` is HTML. */
export function tag(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => (value ? ` ${key}="${escape(value)}"` : ` ${key}`));
  return `<${name}${written.join('')}>${name === 'img' ? '' : `${content}</${name}>`}`;
}

/** Those that have a value. */
export const given = (attributes: Record<string, string | false | undefined>): Attributes =>
  Object.fromEntries(Object.entries(attributes).filter(([, value]) => value)) as Attributes;

/** Names or colours with commas between them, unless they would then be read as others. */
export function listText(items: readonly string[]): string {
  const list = parseList(items);
  while (list.at(-1) === '') list.pop();
  const json = JSON.stringify(list);
  return JSON.stringify(parseList(list.join(','))) === json ? list.join(',') : json;
}

export function posterTag({ svg, alt, width, height, background }: DiagramImage): string {
  const encoded = svg.replace(/[%#"<>&{\\\p{Cc}]/gu, encodeURIComponent);
  const style = `max-width:100%;height:auto;border-radius:10px;background:${background}`;
  const size = { width: String(width), height: String(height), style };
  return tag('img', { slot: 'poster', alt, ...size, src: `data:image/svg+xml;charset=utf-8,${encoded}` });
}

export function widgetTag({ element, attributes, child, poster }: Widget): string {
  const children = [
    child && tag('script', { type: 'application/json' }, escapeJson(child)),
    poster && posterTag(poster),
  ];
  const lines = children.filter(Boolean).map((each) => `\n  ${each}`);
  return tag(`crossways-${element}`, attributes, lines.length > 0 ? `${lines.join('')}\n` : '');
}

export const scriptTag = ({ src, isModule }: Script): string =>
  tag('script', isModule ? { type: 'module', src } : { src });

/** All that a page needs for a widget. `script` is a tag, or empty for a page that has one. A diagram's poster holds its place. */
export const snippetOf = (script: string, widget: Widget): string =>
  [script, widget.poster && widget.element !== 'diagram' && tag('style', {}, RESERVED_ROOM), widgetTag(widget)]
    .filter(Boolean)
    .join('\n');
