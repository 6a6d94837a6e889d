import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { makeLink } from '../../components/navigation/share-link.js';
import { IS_FULL } from '../full.js';
import * as host from '../hosts/support/host.js';
import { DIST } from '../hosts/support/server.js';
import { AUTHOR, Blog, HAS_WORDPRESS } from './blog.js';

const CAPTION = `"Ann's" <b>1</b> & </script><img src=x> [crossways] \\ 日本`;
/** WordPress sets these as a dash, a times sign and a smiley in any caption, but must not in a record. */
const TYPED = `${CAPTION} -- 3x4 :)`;
const recordWith = (title) => ({
  format: 1,
  game: 'tradeways',
  players: 2,
  seed: 'winter',
  moves: ['a0', 'a1'],
  meta: { title },
});
const recordOf = (page) => host.eventually(page, () => document.querySelector('crossways-game')?.record);

describe.runIf(IS_FULL && HAS_WORDPRESS)('the WordPress plug-in', () => {
  let blog;
  host.shareBrowser();
  beforeAll(() => (blog = new Blog()).start(join(DIST, 'crossways-wordpress.zip')));
  afterEach(() => expect(blog.complaints).toEqual([]));
  afterAll(() => blog.stop());

  test('gives an author a game to play, where their own tag and script are stripped', async () => {
    const page = await host.visit(
      await blog.publish(`${host.SCRIPT}${host.widget({ game: 'elfenland' })}
        [crossways game="highway" seats="human,bot:1" onclick="alert(1)" worker-url="x.js" persist="other" server="/"]`),
    );
    await host.expectToPlayInWorker(page);
    const given = () => [...document.querySelectorAll('crossways-game')].map((game) => game.getAttributeNames());
    expect(await page.evaluate(given)).toEqual([['game', 'seats']]);
    expect(await page.locator('script[src*="crossways.js"]').getAttribute('data-noptimize')).toBe('1');
  });

  test('reads a record and a link as they were pasted, after a shortcode that encloses nothing', async () => {
    const record = recordWith(`"Ann's" move -- 3x4 & 1 < 2 :) [gallery]`);
    const link = await makeLink(recordWith(TYPED), 'https://club.example/', '0');
    const page = await host.visit(
      await blog.publish(`[crossways view="puzzle" game="tradeways" daily]\n\nSome "prose".\n
[crossways view="replay" id="g"]\n${JSON.stringify(record, null, 2).replace('<', '&lt;')}\n[/crossways]\n
[crossways view="diagram" caption="Red &amp; Blue"]\n${link}\n[/crossways]\n
[crossways-goto for="g" at="1"]My blunder[/crossways-goto]`),
    );
    await recordOf(page).toMatchObject(record);
    await page.locator('crossways-puzzle[daily] crossways-tradeways-board').waitFor();
    await page.getByText('Some “prose”.').waitFor();
    await page.locator('crossways-diagram [role="img"] > svg').waitFor();
    await page.locator('crossways-diagram [part="caption"]', { hasText: 'Red & Blue' }).waitFor();
    expect(JSON.parse(await page.locator('crossways-diagram > script').textContent())).toEqual(recordWith(TYPED));
    await page.locator('crossways-goto[for="g"][at="1"]', { hasText: 'My blunder' }).waitFor();
    expect(await page.evaluate(() => seen.errors)).toEqual([]);
  });

  test('has a block with a preview, which keeps what an author types as text', async () => {
    const visitor = await host.newVisitor({ viewport: { width: 1500, height: 900 } });
    await visitor.request.post(`${blog.origin}/wp-login.php`, { form: { log: AUTHOR.login, pwd: AUTHOR.password } });
    const editor = await host.visit(`${blog.origin}/wp-admin/post-new.php`, { visitor });
    await editor.getByRole('textbox', { name: 'Add title' }).fill('From the editor');
    await editor.getByRole('button', { name: 'Toggle block inserter' }).click();
    await editor.getByPlaceholder('Search', { exact: true }).fill('Crossways');
    await editor
      .getByRole('option')
      .filter({ hasText: /^Crossways$/ })
      .click();
    await host.boardOf(editor).waitFor();

    const settings = editor.getByRole('region', { name: 'Editor settings' });
    await settings.getByLabel('Show', { exact: true }).selectOption('article');
    await settings.getByLabel('Record').fill(JSON.stringify(recordWith(TYPED)));
    await settings.getByLabel('Caption').fill(CAPTION);
    await recordOf(editor).toMatchObject(recordWith(TYPED));
    const address = await editor.evaluate(async () => {
      await wp.data.dispatch('core/editor').editPost({ status: 'publish' });
      await wp.data.dispatch('core/editor').savePost();
      return wp.data.select('core/editor').getPermalink();
    });

    const page = await host.visit(address);
    await recordOf(page).toMatchObject(recordWith(TYPED));
    expect(await page.locator('.wp-block-crossways-game > figcaption').textContent()).toBe(CAPTION);
    expect(await page.locator('crossways-game[view="article"]').count()).toBe(1);
  });

  test('speaks the site’s language, and keeps a link’s words in an excerpt', async () => {
    const said = await blog.php(
      `echo do_shortcode('[crossways view="puzzle" game="highway"]'), wp_scripts()->print_translations('crossways-editor', false);
      echo WP_Block_Type_Registry::get_instance()->get_registered('crossways/game')->description;
      echo get_the_excerpt(wp_insert_post(['post_content' => 'Then [crossways-goto for="g" at="1"]my slip[/crossways-goto].']));`,
      null,
      `$locale = 'ja';`,
    );
    for (const text of ['Highway：問題を解く', '"Hints":["ヒント"]', '遊べるボードゲーム', 'Then my slip.'])
      expect(said).toContain(text);
  });

  test('loads nothing on a page without a game, and gives a feed a caption and a link', async () => {
    const textOf = async (address) => (await fetch(address)).text();
    const plain = await textOf(await blog.publish('No game today.'));
    expect(plain).toContain('No game today.');
    expect(plain).not.toMatch(/crossways/i);

    const address = await blog.publish('[crossways game="elfenland" caption="Beat us &lt;if&gt; you can"]');
    const feed = await textOf(`${blog.origin}/?feed=rss2`);
    expect(feed).toContain(`Beat us &lt;if&gt; you can<br><a href="${address}">Elfenland: Play the game</a>`);
    expect((await fetch(/[^"]+elfenland\.svg/.exec(feed)[0])).headers.get('content-type')).toBe('image/svg+xml');
    expect(feed).not.toMatch(/<crossways-|<script|<style|\[crossways /);
  });
});
