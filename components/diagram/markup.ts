// Writes a Lit template of SVG as XML, with no DOM.

import { nothing, type TemplateResult } from 'lit';
import { isTemplateResult } from 'lit/directive-helpers.js';

/** XML has no way to write these, not even as references. */
const UNWRITABLE = /[^\t\n\r\x20-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const UNQUOTED_ATTRIBUTE = /\s([\w-]+)=$/;

const escaped = (text: string): string =>
  text.replace(UNWRITABLE, '\ufffd').replace(/[&<>"'\p{Cc}\p{Bidi_Control}]/gu, (sign) => `&#${sign.charCodeAt(0)};`);

/** Values are always text or templates, so nothing that a user wrote becomes markup. */
export function toMarkup(value: unknown): string {
  if (value === nothing || value === undefined || value === null) return '';
  if (Array.isArray(value)) return value.map(toMarkup).join('');
  if (!isTemplateResult(value)) return escaped(String(value));
  const { strings, values } = value as TemplateResult;
  const pieces = strings.map((piece, place) => {
    const fixed = piece.replace(/\s*\n\s*/g, ' ');
    const written = toMarkup(values[place]);
    if (!UNQUOTED_ATTRIBUTE.test(fixed)) return fixed + written;
    return values[place] === nothing ? fixed.replace(UNQUOTED_ATTRIBUTE, '') : `${fixed}"${written}"`;
  });
  return pieces.join('');
}
