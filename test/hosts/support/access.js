// What someone finds who uses only keys, a screen reader, or forced colours.
import axe from 'axe-core';
import { eventually } from './host.js';

const MOST_TAB_STOPS = 120;

/** Runs in the page. */
function addHelpers() {
  window.focused = () => {
    let element = document.activeElement;
    while (element.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
    return element;
  };
  window.nameOf = (element) => `${element.localName} ${(element.ariaLabel ?? element.textContent).trim().slice(0, 40)}`;
  window.onShow = (selector) =>
    everyElement().filter(
      (element) =>
        element.matches(selector) &&
        element.checkVisibility({ visibilityProperty: true }) &&
        !element.closest('[inert], .unseen'),
    );
}

export async function axeFaults(page) {
  await page.evaluate(`window.axe || (() => { ${axe.source} })(), 0`);
  const { violations } = await page.evaluate(() =>
    window.axe.run('crossways-game, crossways-puzzle', { resultTypes: ['violations'] }),
  );
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Runs in the page. From each place that Tab has reached it tries the arrows, as boards and the move list want. */
async function walkByArrows() {
  const hit = async (key) => {
    const event = new KeyboardEvent('keydown', { key, bubbles: true, composed: true, cancelable: true });
    focused().dispatchEvent(event);
    await focused().getRootNode().host?.updateComplete;
  };
  for (const start of reached) {
    if (!start.matches('svg *, [part~=table], [part~=table] *')) continue;
    for (const key of ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'PageDown']) {
      start.focus();
      if (wanted.some((control) => control.matches('svg *') && !reached.has(control))) await hit(key);
    }
  }
  const rows = wanted.filter((control) => control.matches('[part=move]'));
  rows.find((row) => row.tabIndex === 0)?.focus();
  const step = async (key) => {
    const hasStepped = new Promise((resolve) => addEventListener('crossways-position', resolve, { once: true }));
    await hit(key);
    await hasStepped;
    await afterFrames(1);
  };
  if (rows.length > 0) await step('Home');
  // An article unfolds more rows on the way.
  for (const row of rows) while (focused() !== row) await step('ArrowDown');
}

/** The controls on show that no key reaches. Walking the move list leaves another position on show. */
export async function beyondKeys(page) {
  await page.evaluate(addHelpers);
  await page.evaluate(() => {
    window.wanted = onShow(
      ':is(button, select, input, textarea, summary, a[href], [role=button]):not(:disabled, svg [aria-disabled=true])',
    );
    window.reached = new Set();
    const roots = new Set(everyElement().map((element) => element.getRootNode()));
    for (const root of roots) root.addEventListener('focusin', () => reached.add(focused()));
    document.body.insertAdjacentHTML('afterbegin', '<button id="before">Before</button>');
    document.body.insertAdjacentHTML('beforeend', '<button id="after">After</button>');
    before.focus();
  });
  for (let stops = 0; await page.evaluate(() => focused() !== after); stops++) {
    if (stops > MOST_TAB_STOPS) return ['Tab never leaves the widget'];
    await page.keyboard.press('Tab');
  }
  await page.evaluate(walkByArrows);
  return page.evaluate(() => {
    for (const button of [before, after]) button.remove();
    return wanted.filter((control) => !reached.has(control)).map(nameOf);
  });
}

/** The states on show that look the same as their absence once colours are forced, and the marks that vanish. */
export async function lostInForcedColours(page) {
  await page.evaluate(addHelpers);
  await page.evaluate(() => {
    window.isFilled = (element, other = 'rgba(0, 0, 0, 0)') => {
      const { backgroundColor } = getComputedStyle(element);
      return backgroundColor !== other && !backgroundColor.endsWith(', 0)');
    };
    // Such as a dot, whose fill is all that it says.
    window.fills = onShow('span:empty, i:empty, b:empty').filter((element) => isFilled(element));
  });
  await page.emulateMedia({ forcedColors: 'active' });
  const lost = await page.evaluate(() => {
    const TELLING = [
      'outlineStyle',
      'borderTopStyle',
      'borderTopWidth',
      'color',
      'opacity',
      'fontWeight',
      'textDecorationLine',
      'backgroundPosition',
    ];
    const lookOf = (element) =>
      String([null, '::after'].flatMap((part) => TELLING.map((name) => getComputedStyle(element, part)[name])));
    const isLost = (name) => (element) => {
      const [look, value] = [lookOf(element), element.getAttribute(name)];
      element.removeAttribute(name);
      const without = lookOf(element);
      element.setAttribute(name, value);
      return look === without;
    };
    const states = ['aria-pressed', 'aria-checked', 'aria-current', 'aria-expanded', 'aria-disabled'].flatMap((name) =>
      onShow(`[${name}]:not([${name}=false], svg *)`)
        .filter(isLost(name))
        .map((element) => `${name} of ${nameOf(element)}`),
    );
    const canvas = matchMedia('(prefers-color-scheme: dark)').matches ? 'rgb(0, 0, 0)' : 'rgb(255, 255, 255)';
    return [
      ...states,
      ...fills.filter((element) => !isFilled(element, canvas)).map(({ className }) => `the fill of .${className}`),
    ];
  });
  await page.emulateMedia({ forcedColors: 'none' });
  return lost;
}

/**
 * Gives an `expect` of all that is spoken from now on. Only the live regions that are there already count, and not
 * those behind a dialog.
 */
export async function listen(page) {
  await page.evaluate(() => {
    const spoken = (window.spoken = []);
    for (const region of everyElement().filter((each) =>
      each.matches('[aria-live=polite], [role=status], [role=alert]'),
    )) {
      new MutationObserver((changes) => {
        const dialog = everyElement().find((each) => each.matches('dialog[open]'));
        if (!region.checkVisibility() || (dialog && !dialog.contains(region))) return;
        for (const { type, target, addedNodes } of changes)
          spoken.push(...(type === 'characterData' ? [target] : [...addedNodes]).map((node) => node.textContent));
      }).observe(region, { childList: true, characterData: true, subtree: true });
    }
  });
  return () => eventually(page, () => spoken.join('\n'));
}
