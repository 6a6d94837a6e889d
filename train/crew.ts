// Plays lots on several cores at once, and keeps each on disk for later runs.

import { fork, type ChildProcess } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Lot, LotOrder } from './lots.js';
import type { Recipe } from './recipe.js';

/** All the code that can bear on a recipe's lots. Its own weights come with each order. */
function hashSources({ game, file: own }: Recipe): string {
  const hash = createHash('sha256');
  for (const folder of ['assembly', 'train']) {
    for (const file of readdirSync(folder, { recursive: true, encoding: 'utf8' }).toSorted()) {
      const isOthers = file.startsWith('games') && !file.startsWith(join('games', game));
      if (file.endsWith('.ts') && join(folder, file) !== join(own) && !isOthers)
        hash.update(readFileSync(join(folder, file)));
    }
  }
  return hash.digest('hex');
}

function askProcess(child: ChildProcess, order: LotOrder): Promise<Lot> {
  return new Promise((resolve, reject) => {
    const fail = (): void => reject(new Error('A process that played games has failed.'));
    child.once('exit', fail).once('message', (lot: Lot) => {
      child.off('exit', fail);
      resolve(lot);
    });
    child.send(order);
  });
}

export class Crew {
  /** How many lots came from disk. */
  reused = 0;
  private readonly processes: ChildProcess[];
  private readonly sources: string;

  constructor(
    private readonly recipe: Recipe,
    jobs: number,
    private readonly folder: string,
  ) {
    mkdirSync(folder, { recursive: true });
    this.sources = hashSources(recipe);
    this.processes = Array.from({ length: jobs }, () =>
      fork('train/lot-process.ts', [recipe.game, recipe.name], {
        execArgv: ['--import', 'tsx'],
        serialization: 'advanced',
      }),
    );
  }

  /** Gives the lots in the order of their orders. */
  async play(orders: LotOrder[]): Promise<Lot[]> {
    const lots: Lot[] = [];
    const waiting = orders.entries();
    await Promise.all(
      this.processes.map(async (child) => {
        for (const [index, order] of waiting) lots[index] = await this.playOrRead(child, order);
      }),
    );
    return lots;
  }

  dismiss(): void {
    for (const child of this.processes) child.kill();
  }

  private async playOrRead(child: ChildProcess, order: LotOrder): Promise<Lot> {
    const { game, name } = this.recipe;
    const key = createHash('sha256').update(this.sources).update(JSON.stringify(order)).digest('hex');
    const file = join(this.folder, `${game}-${name}-${key.slice(0, 24)}`);
    if (existsSync(file)) {
      this.reused++;
      return deserialize(readFileSync(file));
    }
    const lot = await askProcess(child, order);
    // Renamed into place, so that a run that is interrupted leaves no half of a lot.
    writeFileSync(`${file}.part`, serialize(lot));
    renameSync(`${file}.part`, file);
    return lot;
  }
}
