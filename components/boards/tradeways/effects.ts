import type { TradewaysEffects } from '../../../src/games/tradeways/types.js';
import type { Statement } from '../../../src/types.js';

export const effectOf = <Code extends keyof TradewaysEffects>(
  effects: readonly Statement[] | undefined,
  code: Code,
): TradewaysEffects[Code] | undefined =>
  effects?.find((effect) => effect.code === code)?.figures as TradewaysEffects[Code] | undefined;
