import { fault } from '../text/fault.js';

/** Runs an `import()`. If its chunk does not arrive, this fails with `error.chunk`, and calling again tries again. */
export const loadChunk = <Module>(load: () => Promise<Module>): Promise<Module> =>
  load().catch(() => Promise.reject(fault('engine-unavailable', 'error.chunk')));
