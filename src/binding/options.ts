import { Field } from '../field.js';
import type { Options } from '../types.js';
import type { GameInfo } from './rules.js';

/** Checks a game's options, and fills in the defaults. */
export function checkOptions(info: GameInfo, given: Field): Options {
  const fields = given.or({}).byName(info.options.map((option) => option.name));
  const options: Options = {};
  for (const [index, spec] of info.options.entries()) {
    const value = fields[index].or(typeof spec.default === 'function' ? spec.default(options) : spec.default);
    options[spec.name] = 'values' in spec ? spec.values[value.indexIn(spec.values)] : value.int(spec.min, spec.max);
  }
  return options;
}

/** Every option of the game, with defaults filled in. Throws `bad-option`. */
export function resolveOptions(info: GameInfo, options: unknown): Options {
  return checkOptions(info, new Field(options, 'bad-option', 'options', 'options'));
}

/** Resolved options as the core reads them. */
export function encodeOptions(info: GameInfo, options: Options): number[] {
  return info.options.map((spec) => {
    const value = options[spec.name];
    return 'values' in spec ? (spec.values as readonly unknown[]).indexOf(value) : Number(value);
  });
}
