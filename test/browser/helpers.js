// For tests that drive the built bundle in a real browser. Importing this loads it.

import { executeServerCommand, sendKeys, sendMouse } from '@web/test-runner-commands';

export const loadScript = (src) =>
  new Promise((resolve, reject) => {
    const onerror = () => reject(new Error(`Could not load ${src}`));
    document.head.append(Object.assign(document.createElement('script'), { src, onload: resolve, onerror }));
  });

await loadScript('/dist/crossways.js');

export const { Crossways } = window;

const mounted = [];
let engine;

/** An engine of the test's own, for making records and checking answers. */
export const testEngine = () => (engine ??= Crossways.createEngine());

/** Adds an element to the page until `cleanUp`. */
export function attach(element) {
  mounted.push(element);
  document.body.append(element);
  return element;
}

/** Removes all that was mounted. Pass it to `afterEach`. */
export function cleanUp() {
  for (const element of mounted.splice(0)) element.remove();
}

/** Each test is a first visit. */
afterEach(() => {
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '');
});

/** An element that is not yet in the page. */
export function create(tag, attributes = {}, properties = {}) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return Object.assign(element, properties);
}

/** A ready `<crossways-game>` whose bots do not pause. */
export async function mount(attributes, properties) {
  const game = attach(create('crossways-game', { pace: 0, ...attributes }, properties));
  await game.ready;
  return game;
}

/** Waits until `check` gives something truthy, and gives that. */
export async function until(check, timeoutMs = 30_000) {
  const deadline = performance.now() + timeoutMs;
  for (;;) {
    const result = await check();
    if (result) return result;
    if (performance.now() > deadline) throw new Error(`Timed out waiting for ${check}`);
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

/** The details of every such event from now on, in a list that grows. */
export function collect(target, type) {
  const details = [];
  target.addEventListener(type, (event) => details.push(event.detail));
  return details;
}

/** Adds matches to `found` until it has `most`. Tests poll with this, so it copies no lists. */
function search(root, selector, most, found = []) {
  if (root.shadowRoot) search(root.shadowRoot, selector, most, found);
  for (let child = root.firstElementChild; child && found.length < most; child = child.nextElementSibling) {
    if (child.matches(selector)) found.push(child);
    search(child, selector, most, found);
  }
  return found;
}

/** Every match under `root`, through shadow roots. */
export const findAll = (root, selector) => search(root, selector, Infinity);

export const find = (root, selector) => search(root, selector, 1)[0];

const squeeze = (text) => text.replace(/\s+/g, ' ').trim();

/** All text under a node, through shadow roots. */
export function textOf(node) {
  const gather = (each) =>
    each.nodeType === Node.TEXT_NODE
      ? each.data
      : [...(each.shadowRoot?.childNodes ?? []), ...each.childNodes].map(gather).join('');
  return squeeze(gather(node));
}

/** The button with that name, which may be a pattern. */
export const buttonNamed = (root, name) =>
  findAll(root, 'button').find((button) => {
    const label = button.getAttribute('aria-label') ?? textOf(button);
    return typeof name === 'string' ? label === name : name.test(label);
  });

/** The game's own board element, such as `<crossways-tradeways-board>`. */
export const boardOf = (game) => find(game, 'crossways-board')?.shadowRoot.querySelector('[exportparts]');

/** The focused element, through shadow roots. */
export function focused() {
  let element = document.activeElement;
  while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/**
 * A test presses faster than a person, and the widget would take some presses for the second half of a double one.
 * Any other key ends that, so each press here counts however quick the machine is.
 */
function separatePress() {
  find(document.body, '.root')?.dispatchEvent(new KeyboardEvent('keydown', { key: 'Shift' }));
}

/** Presses real keys, one after another. */
export async function press(...keys) {
  for (const key of keys) {
    separatePress();
    await sendKeys({ press: key });
  }
}

function middleOf(element) {
  element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Clicks the middle of an element with the real mouse. With `move`, only points at it. */
export async function click(element, type = 'click') {
  separatePress();
  await sendMouse({ type, position: middleOf(element).map(Math.round) });
}

/**
 * Taps the middle of an element, or `[x, y]` in the viewport. The touch is real in Chromium and Firefox. In WebKit it
 * is a real click whose pointer events say `touch`. The `click` event may come after this resolves.
 */
export async function tap(target) {
  separatePress();
  await executeServerCommand('tap', (Array.isArray(target) ? target : middleOf(target)).map(Math.round));
}

/** For a test that one browser cannot run. Only in Chromium does `emulateMedia` reach CSS as well as `matchMedia`. */
export const BROWSER = /Firefox/.test(navigator.userAgent)
  ? 'firefox'
  : /Chrome/.test(navigator.userAgent)
    ? 'chromium'
    : 'webkit';

/** What axe finds under an element, one line a fault. Expect `[]`. */
export async function axeFaults(element) {
  if (!window.axe) await loadScript('/node_modules/axe-core/axe.min.js');
  // Contrast is judged once things have faded in.
  for (const each of findAll(element, '*')) {
    for (const animation of each.getAnimations()) {
      if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
  }
  const { violations } = await window.axe.run(element, { resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
