// `npm run bench:page`: what a visitor waits for, in headless Chromium, with the built script.

import type { Command } from '../command.js';
import { describeMachine } from '../machine.js';
import { runCommand } from '../run.js';
import { showProgress } from '../terminal.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { alignColumns } from '../columns.js';
import { quantile } from '../../bench/statistics.js';
import { openLab, SLOWDOWN, type Lab } from '../../bench/page/browser.js';
import { timeTurningCamera } from '../../bench/page/camera.js';
import type { Stalls } from '../../bench/page/measures.js';

const THOUGHT_MS = 3000;
const TITLES = {
  playable: 'Playable, from the script’s arrival',
  playableSlowed: `… on a phone’s page, ${SLOWDOWN} times slower`,
  firstHint: 'First hint painted',
  finalHint: `Final hint painted, asked for ${THOUGHT_MS / 1000} s into a turn`,
  stop: 'Analysis stopped, from a move',
};
const TURNS = 5;

type Wait = keyof typeof TITLES;

interface Timing {
  median: number;
  worst: number;
  samples: number;
}

type Result = Record<Wait, Timing> & { game: string; bots: Stalls };

const timing = (values: number[]): Timing => ({
  median: quantile(values, 0.5),
  worst: Math.max(...values),
  samples: values.length,
});

async function measureGame(lab: Lab, game: string, loads: number, seconds: number): Promise<Result> {
  const waits: Record<Wait, number[]> = { playable: [], playableSlowed: [], firstHint: [], finalHint: [], stop: [] };
  const attributes = (seed: number): string => `game="${game}" seats="human,bot:1" seed="${seed}" pace="0"`;
  for (let load = 1; load <= loads; load++) {
    showProgress(`${game}: page ${load} of ${loads}`);
    await lab.inPage(attributes(load), async (page) => {
      waits.playable.push(await page.evaluate(() => measures.playable));
      const turns = await page.evaluate((count) => measures.playTurns(count), TURNS * load);
      waits.firstHint.push(...turns.firstHint);
      waits.stop.push(...turns.stop);
    });
    waits.playableSlowed.push(
      await lab.inPage(attributes(load), (page) => page.evaluate(() => measures.playable), 'phone'),
    );
  }
  showProgress(`${game}: hints after thought`);
  waits.finalHint = await lab.inPage(attributes(1), async (page) => {
    // Nothing is worked out ahead until a person has acted, and has used a hint.
    await page.getByRole('button', { name: 'Hint', exact: true }).click();
    return page.evaluate(([count, ms]) => measures.hintsAfterThought(count, ms), [loads + 1, THOUGHT_MS]);
  });
  showProgress(`${game}: level 5 bots`);
  const bots = await lab.inPage(`game="${game}" seats="bot:5,bot:5" seed="1" pace="0.5"`, (page) =>
    page.evaluate((limit) => measures.watchBots(limit), seconds),
  );
  const timings = Object.fromEntries(Object.entries(waits).map(([wait, values]) => [wait, timing(values)]));
  return { game, ...(timings as Record<Wait, Timing>), bots };
}

function rows(results: Result[]): string[][] {
  const row = (title: string, cell: (result: Result) => string): string[] => [title, ...results.map(cell)];
  const show = ({ median, worst, samples }: Timing): string =>
    `${median.toFixed(0)} (${worst.toFixed(0)} of ${samples})`;
  return [
    row('Measure', ({ game }) => game),
    ...(Object.keys(TITLES) as Wait[]).map((wait) => row(TITLES[wait], (result) => show(result[wait]))),
    row('Level 5 bots: tasks over 50 ms', ({ bots }) => `${bots.longTasks.length} in ${bots.moves} moves`),
    row('Level 5 bots: longest wait for a timer', ({ bots }) => bots.longestPause.toFixed(0)),
  ];
}

const command: Command = {
  help: `Usage: npm run bench:page -- [options]

Times the widget in headless Chromium. It takes about five minutes, and needs an idle machine.

  --loads <n>    fresh pages for each game, each played ${TURNS} turns further than the last (default 5)
  --seconds <n>  the longest that level 5 bots play each game (default 40)
  --json         print JSON`,
  flags: { loads: 'value', seconds: 'value' },

  async run(args) {
    const [loads, seconds] = [args.int('loads', 1) ?? 5, args.int('seconds', 1) ?? 40];
    const lab = await openLab();
    const results: Result[] = [];
    let frames: number[];
    try {
      for (const { id } of CATALOGUE) results.push(await measureGame(lab, id, loads, seconds));
      frames = await timeTurningCamera(lab);
    } finally {
      await lab.close();
    }
    const machine = describeMachine(`Chromium ${lab.version}`);
    const camera = { ...timing(frames), slowest: quantile(frames, 0.95) };
    const turning = `Frames while Highway’s camera turns, on that phone: the median is ${camera.median.toFixed(0)}, 1 in 20 takes ${camera.slowest.toFixed(0)}, and the worst of ${camera.samples} takes ${camera.worst.toFixed(0)}.`;
    const figures = alignColumns(rows(results), `l${'r'.repeat(results.length)}`);
    return {
      json: { machine, results, camera },
      text: `${machine}\nMilliseconds: the median, and in brackets the worst of how many.\n\n${figures}\n\n${turning}`,
    };
  },
};

await runCommand(async () => command, process.argv.slice(2));
