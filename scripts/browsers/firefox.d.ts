import type { Launcher } from './launcher.js';

export function findFirefox(): string | undefined;
export function firefoxLauncher(): Launcher;
