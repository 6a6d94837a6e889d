import type { Recipe } from '../recipe.js';
import { BELIEF_RECIPE } from './elfenland/belief.js';
import { OUTLOOK_RECIPE } from './elfenland/outlook.js';
import { HIGHWAY_RECIPE } from './highway.js';
import { TRADEWAYS_RECIPES } from './tradeways/recipes.js';

export const RECIPES: Recipe[] = [...TRADEWAYS_RECIPES, HIGHWAY_RECIPE, OUTLOOK_RECIPE, BELIEF_RECIPE];
