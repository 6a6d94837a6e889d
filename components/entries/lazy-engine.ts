// The elements' engine in the lazy build. It hands each call to an engine that holds only that call's game.

import { ENGINE_METHODS, startEngine, type EngineCode } from '../../src/engine/start.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import type { Engine, EngineOptions } from '../../src/methods.js';
import { failure } from '../../src/text/english.js';
import { loadChunk } from '../loading/chunk.js';

const CODE = import.meta.glob<EngineCode>('../../build/engines/*.js', { import: 'default' });

/** Fetches the core and the worker of one game. */
export const fetchEngineCode = (game: string): Promise<EngineCode> => CODE[`../../build/engines/${game}.js`]();

/** The engine of every game. */
export const createEngine = async (options?: EngineOptions): Promise<Engine> =>
  (await loadChunk(() => import('../../src/engine/engine.js'))).createEngine(options);

/** The game that a call is about. Where that is not plain, the engine of every game reads the call or refuses it. */
function gameOf(method: string, subject?: { game?: unknown; start?: { game?: unknown } }): string | undefined {
  const name = String(subject?.start?.game ?? subject?.game).toLowerCase();
  return CATALOGUE.find(({ id, tools }) => tools.includes(method) || id === name)?.id;
}

export async function createPageEngine(options?: EngineOptions): Promise<Engine> {
  const engines = new Map<string | undefined, Promise<Engine>>();
  let latest: Engine | undefined;
  let isDisposed = false;

  async function start(game: string | undefined): Promise<Engine> {
    try {
      return await (game ? startEngine(await loadChunk(() => fetchEngineCode(game)), options) : createEngine(options));
    } catch (error) {
      engines.delete(game);
      throw error;
    }
  }

  async function call(method: string, args: unknown[]): Promise<unknown> {
    if (isDisposed) throw failure('disposed', 'engine.disposed');
    const game = gameOf(method, args[0] as object);
    if (!engines.has(game)) engines.set(game, start(game));
    latest = await engines.get(game)!;
    return Reflect.get(latest, method)(...args);
  }

  const methods = ENGINE_METHODS.map((method) => [method, (...args: unknown[]) => call(method, args)]);
  return {
    ...Object.fromEntries(methods),
    get mode() {
      return latest?.mode;
    },
    dispose() {
      isDisposed = true;
      for (const engine of engines.values()) engine.then((started) => started.dispose()).catch(() => {});
    },
  };
}
