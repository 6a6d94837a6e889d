/** Runs in the page. Scripts see the preferences change, though CSS does not. */
function pretendMedia(features) {
  const realMatches = (window.realMatches ??= Object.getOwnPropertyDescriptor(MediaQueryList.prototype, 'matches').get);
  const pretended = Object.assign((window.pretendedMedia ??= {}), features);
  Object.defineProperty(MediaQueryList.prototype, 'matches', {
    configurable: true,
    get() {
      const [, feature, value] = /^\(([\w-]+): ([\w-]+)\)$/.exec(this.media) ?? [];
      return pretended[feature] ? pretended[feature] === value : realMatches.call(this);
    },
  });
}

/**
 * A launcher for Web Test Runner. `start` gives a driver: `open`, `evaluate` and `close`, and as much of a Playwright
 * page as the runner's commands use. That is why the launcher gives its type as `playwright`.
 */
export function launcher(name, start) {
  let starting;
  let page;
  let session;
  return {
    name,
    type: 'playwright',
    getPage: () => page,
    isActive: (id) => id === session?.id,
    getBrowserUrl: () => session?.url,
    async startSession(id, url) {
      session = { id, url };
      const driver = await (starting ??= start());
      page = {
        ...driver,
        keyboard: { ...driver.keyboard, press: (chord) => pressChord(driver.keyboard, chord) },
        emulateMedia: ({ reducedMotion, colorScheme }) =>
          driver.evaluate(pretendMedia, {
            'prefers-reduced-motion': reducedMotion,
            'prefers-color-scheme': colorScheme,
          }),
      };
      await driver.open(url);
    },
    async stopSession() {
      session = undefined;
      return {};
    },
    async stop() {
      await starting?.then((driver) => driver.close()).catch(() => {});
    },
  };
}

/** Presses a key such as `a`, `+` or `Shift+Tab`. */
async function pressChord(keyboard, chord) {
  const keys = chord.split(/\+(?=.)/).map((key) => (key === 'Space' ? ' ' : key));
  for (const key of keys) await keyboard.down(key);
  for (const key of keys.toReversed()) await keyboard.up(key);
}
