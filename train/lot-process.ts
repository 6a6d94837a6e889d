// A process that plays the lots that it is sent, for the recipe that its arguments name.

import { RECIPES } from './games/index.js';
import { playLot, type LotOrder } from './lots.js';

const [game, name] = process.argv.slice(2);
const loading = RECIPES.find((recipe) => recipe.game === game && recipe.name === name)!.createSelfPlay();
process.on('message', async (order: LotOrder) => process.send?.(playLot(await loading, order)));
