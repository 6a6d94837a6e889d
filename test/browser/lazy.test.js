// Browsers differ in what they remember of a module that failed, so this runs in each.
import { executeServerCommand } from '@web/test-runner-commands';
import { expect } from 'chai';
import { attach, cleanUp, create, until } from './helpers.js';

const cutOff = (pattern) => executeServerCommand('cut-off', pattern);

/** The exports of the lazy module, in a page that has never seen it. */
async function openLazy() {
  const frame = attach(create('iframe', { src: '/blank.html' }));
  await new Promise((resolve) => frame.addEventListener('load', resolve));
  const script = frame.contentDocument.createElement('script');
  frame.contentDocument.head.append(
    Object.assign(script, { type: 'module', src: `/flaky/${Date.now()}/lazy/crossways.js` }),
  );
  return until(() => frame.contentWindow.Crossways);
}

describe('the lazy module', () => {
  afterEach(async () => {
    cleanUp();
    await cutOff();
  });

  const CASES = { 'a chunk': 'chunks/core-', 'what a chunk needs': 'chunks/(?!core-)', 'every chunk': 'chunks/' };

  for (const [name, pattern] of Object.entries(CASES)) {
    it(`fetches ${name} again after it failed twice`, async () => {
      const { loadCore } = await openLazy();
      await cutOff(pattern);
      for (let attempt = 0; attempt < 2; attempt++) {
        expect((await loadCore().catch((error) => error)).rule).to.equal('error.chunk');
      }
      await cutOff();
      expect((await loadCore()).newGame({ game: 'highway' }).game).to.equal('highway');
    });
  }
});
