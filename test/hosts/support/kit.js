// A game's kit on a page of its own, for trying its editor and diagrams with no study board around them.
import { join } from 'node:path';
import { build } from 'vite';
import { open, SCRIPT } from './host.js';
import { PROJECT } from './server.js';

const scripts = new Map();

async function bundleKit(game) {
  const entry = join(PROJECT, 'kit-page.js');
  const source = `
    import { render } from 'lit';
    import { ${game}Kit as kit } from './components/boards/${game}/kit.ts';
    import { translator } from './components/text/language.ts';
    import { CrosswaysError } from './src/errors.ts';
    // The engine comes from the built script, which has its own copy of this class.
    Object.defineProperty(CrosswaysError, Symbol.hasInstance, { value: (error) => error?.name === 'CrosswaysError' });
    Object.assign(window, { kit, render, t: translator('en', kit.messages) });`;
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      { name: 'kit-page', resolveId: (id) => (id === entry ? id : null), load: (id) => (id === entry ? source : null) },
    ],
    build: { write: false, minify: false, lib: { entry, name: 'kitPage', formats: ['iife'] } },
  });
  return output[0].code;
}

/** A page with the globals `kit`, `t`, `engine`, and Lit's `render`. */
export async function openKit(game, options) {
  if (!scripts.has(game)) scripts.set(game, bundleKit(game));
  const body = `${SCRIPT}<script charset="utf-8" src="kit.js"></script><main></main>`;
  const page = await open(body, { files: { 'kit.js': await scripts.get(game) }, ...options });
  await page.evaluate(async () => void (window.engine = await Crossways.createEngine()));
  return page;
}
