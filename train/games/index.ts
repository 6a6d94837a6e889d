import type { Recipe } from '../recipe.js';
import { ELFENLAND_RECIPE } from './elfenland/recipe.js';
import { HIGHWAY_RECIPES } from './highway.js';
import { TRADEWAYS_RECIPES } from './tradeways/recipes.js';

export const RECIPES: Recipe[] = [...TRADEWAYS_RECIPES, ...HIGHWAY_RECIPES, ELFENLAND_RECIPE];
