import { expect } from 'chai';
import { attach, axeFaults, buttonNamed, cleanUp, create, findAll, loadScript, textOf, until } from './helpers.js';

await loadScript('/dist/crossways-bench.js');

describe('<crossways-bench>', () => {
  let bench;
  beforeEach(async () => {
    bench = create('crossways-bench', { quick: '' });
    attach(bench);
    await bench.updateComplete;
  });
  afterEach(cleanUp);

  it('charts every kernel and shows the signature', async function () {
    this.timeout(400_000);
    const report = await bench.run();
    await bench.updateComplete;
    expect(new Set(report.kernels.map(({ game }) => game)).size).to.equal(3);
    expect(findAll(bench, 'figure')).to.have.length(report.kernels.length);
    expect(textOf(bench)).to.include(String(report.signature));
    for (const chart of findAll(bench, 'figure')) {
      const [, core, ratio, other] = /Crossways\s*([\d,.]+)[^]*is ([\d,.]+)× as fast\s*([\d,.]+)/
        .exec(chart.querySelector('ul').textContent)
        .map((text) => Number(text.replaceAll(',', '')));
      expect(core / other / ratio).to.be.closeTo(1, 0.02);
    }
    expect(textOf(bench)).not.to.match(/p99|solver|scalar/);
    expect(await axeFaults(bench)).to.deep.equal([]);

    bench.lang = 'ja';
    await until(() => buttonNamed(bench, 'JSON で保存'));
    const words = textOf(bench).replace(/Crossways|Tradeways|Highway|Elfenland|JavaScript/g, '');
    expect(words.match(/\b[a-z]{3,}\b.{0,40}/g), 'phrases that are still in English').to.equal(null);
  });

  it('stops when asked', async () => {
    const failure = bench.run().catch((error) => error);
    await until(() => buttonNamed(bench, 'Stop'));
    buttonNamed(bench, 'Stop').click();
    expect((await failure).name).to.equal('AbortError');
    await until(() => textOf(bench).includes('Stopped.'));
  });
});
