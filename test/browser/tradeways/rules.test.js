import { expect } from 'chai';
import { buttonNamed, cleanUp, find, findAll, textOf, until } from '../helpers.js';
import { engine, open } from './support.js';

async function readRules(options) {
  const { game } = await open(await engine.newGame({ game: 'tradeways', seed: 'rules', options }));
  buttonNamed(game, 'Rules').click();
  let text = '';
  for (let page = 1; page <= 6; page++) {
    await until(() => textOf(game).includes(`${page} / 6`));
    expect(find(game, '.picture .card')).not.to.equal(undefined);
    // The dialog's own styles must not reach the pieces.
    for (const piece of findAll(game, '.picture g[class]')) expect(getComputedStyle(piece).opacity).to.equal('1');
    text += textOf(find(game, '.page'));
    buttonNamed(find(game, '.page').parentNode, 'Next')?.click();
  }
  return text;
}

describe('the illustrated rules of Tradeways', () => {
  afterEach(cleanUp);

  it('tell the default game', async () => {
    expect(await readRules({}))
      .to.contain('32 points')
      .and.contain('that it touches')
      .and.contain('breaks off at a red ×')
      .and.contain('begin again');
  });

  it('follow the options', async () => {
    const text = await readRules({ target: 12, push: 'all', travel: 'both' });
    expect(text).to.contain('12 points').and.contain('All cards above').and.contain('path left');
    expect(text).not.to.contain('begin again');
  });
});
