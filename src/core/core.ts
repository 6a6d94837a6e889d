import type { Core } from '../methods.js';
import { checkRecord } from '../records/check.js';
import { checkListeners } from '../search/listeners.js';
import { SEARCH_SLOTS, type Task } from '../search/slices.js';
import { createTasks } from '../search/tasks.js';
import { checkSeed, randomSeed, seedWords } from '../seed.js';
import { failure } from '../text/english.js';
import { Binding } from '../binding/binding.js';
import { Field } from '../field.js';
import { throwExplained } from './compile.js';
import { LiveMatch } from './match.js';
import { createQueries } from '../queries/queries.js';
import { Replays } from '../queries/replays.js';
import { openView } from '../queries/views.js';

function createCore(binding: Binding): Core {
  const replays = new Replays(binding);
  const tasks = createTasks(binding, replays);
  // More than one only while an `onProgress` itself searches.
  let running = 0;

  function run<Result>(task: Task<Result, unknown>, options: unknown): Result {
    const { signal, onProgress } = checkListeners(options);
    if (running === SEARCH_SLOTS) throw failure('engine-unavailable', 'engine.busy');
    const slices = task(running++);
    try {
      for (;;) {
        signal?.throwIfAborted();
        const step = slices.next();
        if (step.done) return step.value;
        if (step.value) onProgress?.(step.value);
      }
    } finally {
      running--;
    }
  }

  return {
    ...createQueries(binding, replays),
    analyse: (view, options) => run(tasks.analyse(view, options), options),
    chooseMove: (view, options) => run(tasks.chooseMove(view, options), options),
    threat: (view, options) => run(tasks.threat(view, options), options),
    weigh: (view, options) => run(tasks.weigh(view, options), options),
    review: (record, options) => run(tasks.review(record, options), options),
    match: (record) => new LiveMatch(replays.replay(checkRecord(record)).position),
    sample(view, seed) {
      const words = seedWords(checkSeed(new Field(seed, 'bad-option', 'seed', 'seed').or(randomSeed())));
      return new LiveMatch(openView(binding, view).deal(words));
    },
  };
}

/** An instance of the core, through its API and beneath it. */
export interface Build {
  core: Core;
  binding: Binding;
}

export async function instantiateCore(module: WebAssembly.Module): Promise<Build> {
  const binding = new Binding(await WebAssembly.instantiate(module).catch(throwExplained));
  return { core: createCore(binding), binding };
}
