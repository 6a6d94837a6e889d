// The other tests rest on every browser's driver giving real input.
import { emulateMedia, sendKeys, setViewport } from '@web/test-runner-commands';
import { expect } from 'chai';
import { attach, cleanUp, click, create, focused, press, tap, until } from './helpers.js';

describe('the driver', () => {
  afterEach(cleanUp);

  function listen(element, types, describeEvent) {
    const heard = [];
    for (const type of types)
      element.addEventListener(type, (event) => event.isTrusted && heard.push(describeEvent(event)));
    return heard;
  }

  for (const [pointer, act] of Object.entries({ touch: tap, mouse: click })) {
    it(`presses a button by ${pointer}`, async () => {
      const button = attach(create('button', {}, { textContent: 'Press' }));
      const pointers = listen(button, ['pointerdown', 'pointerup'], (event) => event.pointerType);
      const clicks = listen(button, ['click'], (event) => event.detail);
      await act(button);
      await until(() => clicks.length);
      expect(pointers).to.eql([pointer, pointer]);
      expect(clicks).to.have.length(1);
    });
  }

  it('types text, named keys and chords', async () => {
    const [first, second] = [attach(create('input')), attach(create('input'))];
    const keys = listen(second, ['keydown'], (event) => event.key);
    second.focus();
    await sendKeys({ type: 'ab' });
    await press('+', 'Space', 'Enter', 'ArrowLeft', 'Escape', 'Shift+Tab');
    expect(second.value).to.equal('ab+ ');
    expect(keys).to.include.members(['Enter', 'ArrowLeft', 'Escape']);
    expect(focused()).to.equal(first);
  });

  it('narrows the viewport to a phone’s', async () => {
    await setViewport({ width: 320, height: 720 });
    await until(() => innerWidth === 320 && innerHeight === 720);
    await setViewport({ width: 800, height: 600 });
  });

  it('switches reduced motion for scripts', async () => {
    const query = matchMedia('(prefers-reduced-motion: reduce)');
    for (const reducedMotion of ['reduce', 'no-preference']) {
      await emulateMedia({ reducedMotion });
      expect(query.matches).to.equal(reducedMotion === 'reduce');
    }
  });
});
