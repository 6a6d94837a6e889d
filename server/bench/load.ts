// One run: servers in processes of their own, and here every player's real client.

import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { peekTables, TableClient } from '../../src/online/client.js';
import { storeGames, type Game } from './games.js';
import { spawnServer } from './processes.js';

/** How many tables' players connect at a time. */
const WAVE = 50;
/** A move that takes longer than this after the run counts as failed. */
const LAST_CALL_MS = 10_000;
/** Linux counts a process's time in hundredths of a second. */
const TICK_MS = 10;

export interface Load {
  database: string;
  processes: number;
  games: Game[];
  /** Moves a second. */
  rate: number;
  seconds: number;
}

export interface Outcome {
  sockets: number;
  /** For each move that was acknowledged, the milliseconds from when it was due. */
  times: number[];
  failed: number;
  botMoves: number;
  /** The largest process's peak. This and the next are NaN outside Linux. */
  megabytes: number;
  /** Of all the server's processes during the run, without the database's. */
  cpuMs: number;
}

function procFile(pid: number, name: string): string {
  return process.platform === 'linux' ? readFileSync(`/proc/${pid}/${name}`, 'utf8') : '';
}

function cpuMsOf(pid: number): number {
  const [user, system] = procFile(pid, 'stat').split(') ').at(-1)!.split(' ').slice(11).map(Number);
  return (user + system) * TICK_MS;
}

const peakOf = (pid: number): number => (Number(/VmHWM:\s*(\d+)/.exec(procFile(pid, 'status'))?.[1]) * 1024) / 1e6;

/** Moves are due at a steady rate whether or not earlier ones were answered, so a stall counts against all that it delays. */
async function playMoves(tables: { game: Game; clients: TableClient[] }[], { rate, seconds }: Load): Promise<number[]> {
  const times: number[] = [];
  const answers: Promise<unknown>[] = [];
  /** The longest idle first. */
  const idle = [...tables];
  const start = performance.now();
  for (let count = 0; count < rate * seconds; count++) {
    const due = start + (count * 1000) / rate;
    while (performance.now() < due) await sleep(due - performance.now());
    for (let tries = idle.length; tries > 0; tries--) {
      const table = idle.shift()!;
      const index = Math.max(...table.clients.map(({ snapshot }) => snapshot.index));
      const mover = table.clients.find(
        ({ snapshot }) => snapshot.index === index && snapshot.status.turn === snapshot.seat,
      );
      const move = table.game.record.moves[index];
      if (move && !mover) idle.push(table);
      if (!move || !mover) continue;
      const played = mover.play(move).then(() => times.push(performance.now() - due), console.error);
      answers.push(played.then(() => idle.push(table)));
      break;
    }
  }
  await Promise.race([Promise.all(answers), sleep(LAST_CALL_MS, undefined, { ref: false })]);
  return [...times];
}

export async function runLoad(load: Load): Promise<Outcome> {
  const { database, processes, games, rate, seconds } = load;
  await storeGames(database, games);
  const flags = ['--database', database, '--connections', String(4 * games.length + 10)];
  const servers = await Promise.all(Array.from({ length: processes }, () => spawnServer(flags)));
  const addresses = servers.map(({ address }) => `${address}/`);
  const tables: Parameters<typeof playMoves>[0] = [];
  try {
    const peoples = games.filter(({ tokens }) => tokens.length > 0);
    // With two processes, the two players of each table are at different ones.
    const sit = async (game: Game): Promise<unknown> => {
      const join = (token: string, seat: number): Promise<TableClient> =>
        TableClient.join({ server: addresses[seat % processes] }, { table: game.table, token });
      return tables.push({ game, clients: await Promise.all(game.tokens.map(join)) });
    };
    for (let from = 0; from < peoples.length; from += WAVE)
      await Promise.all(peoples.slice(from, from + WAVE).map(sit));

    const bots = games.filter(({ tokens }) => tokens.length === 0).map(({ table }) => ({ table }));
    const botMoves = async (): Promise<number> =>
      (await peekTables(addresses[0], bots)).reduce((sum, state) => sum + state!.index, 0);
    const cpuMs = (): number => servers.reduce((sum, { pid }) => sum + cpuMsOf(pid), 0);
    const before = { botMoves: await botMoves(), cpuMs: cpuMs() };
    const times = await playMoves(tables, load);
    return {
      sockets: tables.flatMap(({ clients }) => clients).filter(({ snapshot }) => snapshot.connected).length,
      times,
      failed: Math.ceil(rate * seconds) - times.length,
      cpuMs: cpuMs() - before.cpuMs,
      megabytes: Math.max(...servers.map(({ pid }) => peakOf(pid))),
      botMoves: (await botMoves()) - before.botMoves,
    };
  } finally {
    for (const client of tables.flatMap(({ clients }) => clients)) client.close();
    await Promise.all(servers.map((server) => server.stop('SIGKILL')));
  }
}
