export function findChromium(): string;
export function launchOptions(): { executablePath: string; args: string[] };
export function installedChromium(): string | undefined;
