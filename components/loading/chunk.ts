import { failure } from '../../src/text/english.js';
import { translationsSettled } from '../text/language.js';

/**
 * Runs an `import()`, and waits for the translations of the catalogues that it adds. If its chunk does not arrive,
 * this fails with `error.chunk`, and calling again tries again.
 */
export async function loadChunk<Module>(load: () => Promise<Module>): Promise<Module> {
  const module = await load().catch((cause: unknown) => {
    throw Object.assign(failure('engine-unavailable', 'error.chunk'), { cause });
  });
  await translationsSettled();
  return module;
}
