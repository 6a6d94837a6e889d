// Highway's table is drawn anew for each frame in which its camera turns.

import { GAMES } from '../games/highway/games.js';
import type { Lab } from './browser.js';

const SWEEPS = 4;
const STEPS = 30;
const MOVES_LEFT = 4;

/** The frames' lengths while a late game's table is dragged round, on the slowed phone. */
export function timeTurningCamera(lab: Lab): Promise<number[]> {
  const longest = GAMES.reduce((most, game) => (game.moves.length > most.moves.length ? game : most));
  const record = { ...longest, moves: longest.moves.slice(0, -MOVES_LEFT) };
  const attributes = `game="highway" seats="${Array(record.players).fill('human')}"`;
  return lab.inPage(
    attributes,
    async (page) => {
      await page.evaluate((late) => measures.show(late), record);
      const board = page.locator('crossways-highway-board');
      const { x, y, width, height } = (await board.boundingBox())!;
      const moveTo = (share: number, steps: number): Promise<void> =>
        page.mouse.move(x + width * share, y + height * 0.3, { steps });
      await moveTo(0.2, 1);
      await page.mouse.down();
      const before = await board.screenshot();
      const stop = await page.evaluateHandle(() => measures.watchFrames());
      for (let sweep = 0; sweep < SWEEPS; sweep++) await moveTo(sweep % 2 ? 0.4 : 0.8, STEPS);
      const frames = await stop.evaluate((call) => call());
      if (before.equals(await board.screenshot())) throw new Error('The drag did not turn the camera.');
      return frames;
    },
    'phone',
  );
}
