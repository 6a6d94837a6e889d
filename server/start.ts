import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { problemOf } from '../src/text/english.js';
import { Bots } from './bots.js';
import { Health } from './health.js';
import { pages } from './network/pages.js';
import { acceptSockets } from './network/sockets.js';
import { loadRulesEngine } from './rules-engine.js';
import type { Settings } from './settings.js';
import { openStore } from './store/open.js';
import { Tables } from './tables.js';
import { startUpkeep } from './upkeep.js';

export interface RunningServer {
  address: string;
  /** Hangs up, so that clients turn to another process, and finishes the writes that have begun. */
  stop(): Promise<void>;
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const { host, port } = settings;
  const store = await openStore(settings.database).catch((error: unknown) => {
    throw new Error(`The database cannot be opened: ${problemOf(error)}.`);
  });
  const tables = new Tables(store, await loadRulesEngine(), settings.absenceMs);
  await store.watch({ onChange: (id, version) => tables.onChange(id, version), onGap: () => tables.onGap() });
  const health = new Health(store, tables);
  await health.start().catch((error: unknown) => {
    throw new Error(`The database cannot be written: ${problemOf(error)}.`);
  });
  const stopUpkeep = await startUpkeep(store, tables, settings.keepMs);
  const bots = await Bots.start(store, tables, settings.botThreads);

  const http = createServer(pages(health, settings));
  const io = acceptSockets(http, tables, health, settings);
  await once(http.listen({ port, host, backlog: 4096 }), 'listening').catch((error: NodeJS.ErrnoException) => {
    const problem = error.code === 'EADDRINUSE' ? 'it is in use. Choose another with --port' : error.message;
    throw new Error(`Cannot listen on port ${port} of ${host}: ${problem}.`);
  });

  return {
    address: `http://${host.includes(':') ? `[${host}]` : host}:${(http.address() as AddressInfo).port}`,
    async stop() {
      void io.close();
      http.closeAllConnections();
      await bots.stop();
      await stopUpkeep();
      await tables.idle();
      await health.stop();
      await store.close();
    },
  };
}
