import { Field } from '../field.js';
import type { Options, OptionValue } from '../types.js';
import type { GameInfo, OptionSpec } from './rules.js';

type Fallback = (spec: OptionSpec, earlier: Options) => OptionValue;

export const defaultOf: Fallback = (spec, earlier) =>
  typeof spec.default === 'function' ? spec.default(earlier) : spec.default;

function fillIn(info: GameInfo, given: Field, fallback: Fallback): Options {
  const fields = given.or({}).byName(info.options.map((option) => option.name));
  const options: Options = {};
  for (const [index, spec] of info.options.entries()) {
    const value = fields[index].or(fallback(spec, options));
    options[spec.name] = 'values' in spec ? spec.values[value.indexIn(spec.values)] : value.int(spec.min, spec.max);
  }
  return options;
}

const optionsField = (options: unknown): Field => new Field(options, 'bad-option', 'options', 'options');

/** Checks the options of a record or a view, and fills in what those that it leaves out mean. */
export const checkOptions = (info: GameInfo, given: Field): Options =>
  fillIn(info, given, (spec, earlier) => spec.leftOut ?? defaultOf(spec, earlier));

/** Every option of a record or a view. Throws `bad-option`. */
export const resolveOptions = (info: GameInfo, options: unknown): Options => checkOptions(info, optionsField(options));

/** Every option of a game that is yet to be dealt. Throws `bad-option`. */
export const newGameOptions = (info: GameInfo, options: unknown): Options =>
  fillIn(info, optionsField(options), defaultOf);

/** Resolved options as the core reads them. */
export function encodeOptions(info: GameInfo, options: Options): number[] {
  return info.options.map((spec) => {
    const value = options[spec.name];
    return 'values' in spec ? (spec.values as readonly unknown[]).indexOf(value) : Number(value);
  });
}
