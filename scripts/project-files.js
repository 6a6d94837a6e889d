import { readdirSync, statSync } from 'node:fs';

const GENERATED = ['node_modules', 'build', 'dist', 'site', 'release', 'arena-records'];

/** The path of every file in the project's own folders. */
export const projectFiles = () =>
  readdirSync('.', { withFileTypes: true })
    .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.') && !GENERATED.includes(entry.name))
    .flatMap(({ name }) =>
      readdirSync(name, { recursive: true }).map((file) => `${name}/${file.replaceAll('\\', '/')}`),
    )
    .filter((file) => !/node_modules\/|^server\/dist\//.test(file))
    .filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
