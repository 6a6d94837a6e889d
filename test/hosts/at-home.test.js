// The widget in somebody else's post: its theme, its font and its poster.
import { expect, test } from 'vitest';
import { drawDiagram } from '../../components/entries/svg.js';
import { posterTag, RESERVED_ROOM } from '../../components/publish/snippet.js';
import { eventually, GAMES, open, PHONE, SCRIPT, shareBrowser, whenReady, widget } from './support/host.js';
import { carelessGame } from './support/screens.js';

shareBrowser();

const isDark = (id) => {
  const { color } = getComputedStyle(document.getElementById(id).shadowRoot.querySelector('.root'));
  return color === 'rgb(236, 232, 224)';
};
const addScript = (page) => page.addScriptTag({ url: 'crossways.js' });

test('auto follows the page through each kind of switch, and system follows the reader', async () => {
  const styles = `<style>.night { color: oklch(0.9 0.02 90) } .declared { color-scheme: dark; color: #111 } .either { color-scheme: light dark }</style>`;
  const tags = widget({ id: 'auto' }) + widget({ id: 'system', theme: 'system' });
  const page = await open(styles + SCRIPT + tags, { device: { colorScheme: 'dark' } });
  await whenReady(page);
  expect([await page.evaluate(isDark, 'auto'), await page.evaluate(isDark, 'system')]).toEqual([false, true]);
  for (const name of ['night', 'declared', 'either']) {
    for (const className of [name, '']) {
      await page.evaluate((className) => (document.body.className = className), className);
      await eventually(page, isDark, 'auto').toBe(className !== '');
    }
  }
  await page.evaluate(async () => {
    auto.hidden = true;
    await afterFrames(3);
    document.body.className = 'night';
    await afterFrames(3);
    auto.hidden = false;
  });
  await eventually(page, isDark, 'auto').toBe(true);
  await page.emulateMedia({ colorScheme: 'light' });
  await eventually(page, isDark, 'system').toBe(false);
});

test('--crossways-font: inherit gives the page’s font, down to the board', async () => {
  const styles =
    '<style>body { font: 22px Georgia } #own { --crossways-font: inherit } div { --crossways-font: Futura }</style>';
  const page = await open(`${styles}${SCRIPT}${widget({ id: 'own' })}<div>${widget({ id: 'named' })}</div>`);
  const fontOf = (id) =>
    page
      .locator(`#${id} [part~="seat"]`)
      .first()
      .evaluate((seat) => getComputedStyle(seat).fontFamily);
  expect([await fontOf('own'), await fontOf('named')]).toEqual(['Georgia', 'Futura']);
});

async function postWith(tag, attributes, device) {
  const record = {
    ...carelessGame('tradeways', 2),
    meta: { notes: { 1: 'Red has much to think about. '.repeat(150) } },
  };
  const poster = posterTag(await drawDiagram(record, { caption: 'Red to move' }));
  const post = `<h1>A post</h1><${tag} ${attributes}>${poster}</${tag}><p id="after" style="height:200vh">After</p>`;
  const page = await open(`<style>${RESERVED_ROOM}</style>${post}`, {
    files: { 'game.json': JSON.stringify(record) },
    device,
  });
  await page.evaluate(() => scrollTo(0, 300));
  return { page, poster: page.locator('img'), after: () => page.locator('#after').boundingBox() };
}

test.each([
  ['crossways-game', 'src="game.json"', 'table'],
  ['crossways-game', 'src="game.json" view="article"', 'table'],
  ['crossways-puzzle', 'game="tradeways"', 'table', PHONE],
  ['crossways-diagram', 'src="game.json" caption="Red to move"', 'picture'],
  ['crossways-diagram', 'src="game.json" caption="Red to move"', 'picture', PHONE],
])(
  'the poster of %s %s gives way with no shift, for a reader who has scrolled',
  async (tag, attributes, part, device) => {
    const { page, poster, after } = await postWith(tag, attributes, device);
    const before = await after();
    await addScript(page);
    await page.locator(`[part~="${part}"] svg`).first().waitFor();
    await poster.waitFor({ state: 'hidden' });
    expect(await after()).toEqual(before);
  },
);

test.each([
  ['when it is asked to', (page) => page.getByRole('button', { name: 'Read on' }).tap()],
  ['once its foot is off the screen', (page) => page.evaluate(() => scrollTo(0, 0))],
])('a long article outgrows its poster %s', async (_, act) => {
  const { page } = await postWith('crossways-game', 'id="game" src="game.json" view="article"', PHONE);
  await addScript(page);
  await page.getByRole('button', { name: 'Read on' }).waitFor();
  await act(page);
  await eventually(page, () => game.offsetHeight).toBeGreaterThan(2000);
  expect(await page.getByRole('button', { name: 'Read on' }).count()).toBe(0);
});

test.each([
  ['crossways-game', 'src="gone.json"'],
  ['crossways-puzzle', 'src="gone.json"'],
  ['crossways-diagram', 'src="gone.json"'],
])('the poster of %s stays where it is when loading fails', async (tag, attributes) => {
  const { page, poster, after } = await postWith(tag, attributes);
  const before = [await poster.boundingBox(), await after()];
  await addScript(page);
  await page.locator('[part~="notice"]').waitFor();
  expect(await poster.isVisible()).toBe(true);
  expect([await poster.boundingBox(), await after()]).toEqual(before);
});

test('users’ text stays text in an image', async () => {
  const page = await open('');
  const text = '</text><script>"\' fill="var(--_text)" &amp; $& ]]>';
  for (const game of GAMES) {
    const options = { caption: `${text}\0\ud800`, names: ['<b>&"', '{n}'], colors: ['url(/x)', '" onload="x'] };
    const { svg } = await drawDiagram(carelessGame(game, 2), options);
    const read = await page.evaluate((svg) => {
      const image = new DOMParser().parseFromString(svg, 'image/svg+xml');
      const foreign = image.querySelectorAll('parsererror, script, b, [onload], [fill^="url"]').length;
      return {
        foreign,
        caption: image.querySelector('[unicode-bidi]').textContent,
        all: image.documentElement.textContent,
      };
    }, svg);
    expect(read).toMatchObject({ foreign: 0, caption: `${text}\ufffd\ufffd`, all: expect.stringContaining('<b>&"') });
  }
});
