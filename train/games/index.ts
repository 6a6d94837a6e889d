import type { Recipe } from '../recipe.js';
import { highway } from './highway.js';

export const RECIPES: Recipe[] = [highway];
