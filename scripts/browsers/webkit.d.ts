import type { Launcher } from './launcher.js';

export function findWebKit(): string | undefined;
export function webkitLauncher(): Launcher;
