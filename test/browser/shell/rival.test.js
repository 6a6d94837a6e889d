import { expect } from 'chai';
import { axeFaults, buttonNamed, find, findAll, mount, textOf, until } from '../helpers.js';
import { forgetAll, giveFile, openDialog, part, shortRecord, statusOf, upTo } from './support.js';

const AUTO = { game: 'tradeways', seats: 'human,bot:auto' };
const rivalOf = (game) => game.record.meta.seats.find((seat) => seat !== 'human');

/** The person wins with one move, against whatever level the seat has. */
async function win(game) {
  game.record = upTo(shortRecord(), 8);
  await game.play(shortRecord().moves[8]);
  await until(() => part(game, 'result'));
}

afterEach(forgetAll);

describe('bot:auto', () => {
  for (const persist of ['key', 'off']) {
    it(`starts at level 1, and rises after a win, with persist=${persist}`, async () => {
      const game = await mount({ ...AUTO, persist });
      expect(rivalOf(game)).to.equal('bot:1');
      await win(game);
      await game.restart();
      expect(game.record.meta).to.deep.include({ seats: ['human', 'bot:2'], autoSeats: [1] });

      const dialog = await openDialog(game, 'My games');
      const results = await until(() => find(dialog, '.results'));
      results.open = true;
      expect(textOf(results)).to.include('you have won 1 of 1').and.include('is now level 2');
      expect(findAll(results, 'tbody :is(th, td)').map(textOf)).to.eql(['Level 1', '1', '0']);
      expect([findAll(results, 'circle').length, await axeFaults(game)]).to.eql([1, []]);
    });
  }

  it('takes no notice of a friend’s win', async () => {
    const game = await mount({ ...AUTO, persist: 'key' });
    giveFile(
      await openDialog(game, 'Share'),
      JSON.stringify({ ...shortRecord(), meta: { seats: ['human', 'bot:5'] } }),
    );
    await until(() => game.record.moves.length === 9);
    expect(rivalOf(await mount({ ...AUTO, persist: 'key', seed: 'another' }))).to.equal('bot:1');
  });
});

describe('another game', () => {
  it('has another first player after Play again, names and all, but not after restart()', async () => {
    const game = await mount({ ...AUTO, names: 'Ann,Robot', pace: 1000 });
    await win(game);
    buttonNamed(game, 'Play again').click();
    await until(() => game.record.seed !== 'winter');
    const rotated = { seats: ['bot:2', 'human'], names: ['Robot', 'Ann'], seatOrder: [1, 0], autoSeats: [0] };
    expect(game.record.meta).to.deep.include(rotated);
    await game.restart();
    expect(game.record.meta).to.deep.include(rotated);
    await until(() => statusOf(game) === 'Your turn');
  });

  it('keeps the level when a set-up is chosen', async () => {
    const game = await mount({ game: 'tradeways', seats: 'human,bot:2.5' });
    const dialog = await openDialog(game, 'New game');
    buttonNamed(dialog, /^Quick/).click();
    buttonNamed(dialog, 'Start').click();
    await until(() => game.record.options.target < 32);
    expect(rivalOf(game)).to.equal('bot:2.5');
  });
});
