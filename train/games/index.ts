import type { Recipe } from '../recipe.js';

export const RECIPES: Recipe[] = [];
