import type { Recipe } from '../recipe.js';
import { ELFENLAND_RECIPE } from './elfenland/recipe.js';
import { highway } from './highway.js';
import { TRADEWAYS_RECIPES } from './tradeways/recipes.js';

export const RECIPES: Recipe[] = [...TRADEWAYS_RECIPES, highway, ELFENLAND_RECIPE];
