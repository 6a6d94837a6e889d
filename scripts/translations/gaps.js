// How a translation differs from the English.

const matches = (template, pattern) => [...new Set([...template.matchAll(pattern)].map((match) => match[1]))].sort();
/** A figure that only chooses a plural is not shown, and a language with no plurals has no use for it. */
const shownFigures = (template) => matches(template, /\{(\w+)[:>}]/g);
export const allFigures = (template) => matches(template, /\{(\w+)/g);
const namedSeats = (template) => matches(template, /\{(\w+):seat\}/g);

function hasOtherFigures(source, template) {
  return (
    shownFigures(source).some((name) => !shownFigures(template).includes(name)) ||
    allFigures(template).some((name) => !allFigures(source).includes(name)) ||
    String(namedSeats(source)) !== String(namedSeats(template))
  );
}

/** The codes of each file that are `missing`, that have other `figures` than the English, or that are `unknown` there. */
export function findGaps({ CATALOGUES, english, missingFrom }, files) {
  const kinds = matches(Object.values(files).flatMap(Object.values).join(), /\{\w+[:>]([\w.-]+)\}/g);
  // A translation may add forms of words, for its own templates to look up.
  const isWordForm = (code) => !(code in english) && kinds.some((kind) => code.startsWith(`${kind}.`));

  return Object.keys({ ...CATALOGUES, ...files }).map((name) => {
    const [source, translated] = [CATALOGUES[name] ?? {}, files[name] ?? {}];
    const codes = Object.keys(translated);
    return {
      name,
      missing: Object.keys(missingFrom(translated)).filter((code) => code in source),
      figures: codes.filter((code) => code in source && hasOtherFigures(source[code], translated[code])),
      unknown: codes.filter((code) => !(code in source) && !isWordForm(code)),
    };
  });
}
