import type { Recipe, Settings } from './recipe.js';

const WEIGHTS_IN_LINE = 16;

/** The command in full, so that it stays true when a default changes. */
function commandFor({ game, name }: Recipe, settings: Settings, seed: string): string {
  const flags = Object.entries({ game, recipe: name, seed, ...settings });
  return `npm run train -- ${flags.map(([flag, value]) => `--${flag} ${value}`).join(' ')}`;
}

/** The AssemblyScript source of a weights file. */
export function weightsFile(recipe: Recipe, settings: Settings, seed: string, weights: Int8Array): string {
  const lines = Array.from({ length: Math.ceil(weights.length / WEIGHTS_IN_LINE) }, (_, line) =>
    weights.subarray(line * WEIGHTS_IN_LINE, (line + 1) * WEIGHTS_IN_LINE),
  );
  return `// Made by: ${commandFor(recipe, settings, seed)}

// prettier-ignore
export const WEIGHTS: usize = memory.data<i8>([
${lines.map((line) => `  ${line.join(',')},\n`).join('')}]);
`;
}
