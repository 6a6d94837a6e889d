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
    bench.label = 'My phone';
    const report = await bench.run();
    await bench.updateComplete;
    const product = report.search.reduce((all, { wholeSearchMs }) => all * wholeSearchMs.median, 1);
    expect(report.score).to.be.closeTo(100_000 / Math.cbrt(product), 0.51);
    expect(report.label).to.equal('My phone');
    expect(report.machine).to.match(/\d cores?, \w+ \d/);
    expect(textOf(bench)).to.match(/How long a hint takes here[^]*My phone[^]*A finished hint/);
    expect(textOf(bench)).not.to.match(/chance lost|Moves seen/i);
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

    buttonNamed(bench, 'Copy a link').click();
    await until(() => findAll(bench, 'input[readonly]').length > 0);
    location.hash = new URL(findAll(bench, 'input[readonly]')[0].value).hash;
    await until(() => /My phone\s*from the link/.test(textOf(bench)));
    location.hash = '';

    // Labels and machines are not translated.
    bench.lang = 'ja';
    await until(() => buttonNamed(bench, 'JSON で保存'));
    for (const own of findAll(bench, 'bdi')) own.remove();
    const words = textOf(bench).replace(/Crossways|Tradeways|Highway|Elfenland|JavaScript/g, '');
    expect(words.match(/\b[a-z]{3,}\b.{0,40}/g), 'phrases that are still in English').to.equal(null);
  });

  it('sets saved runs beside the reference, as text, and names each that it cannot', async () => {
    const reference = await (await fetch('/dist/bench-reference.json')).json();
    const saved = (run) => URL.createObjectURL(new Blob([JSON.stringify(run)]));
    const label = '<img src=x> {source}';
    bench.setAttribute(
      'results',
      ` ${saved({ ...reference, label, core: 'abc', score: 123456 })}\n${saved([])} /no.json`,
    );
    await until(() => findAll(bench, '.runs li').length === 2 && findAll(bench, '.failed').length === 2);
    const [best, other] = findAll(bench, '.runs li').map(({ textContent }) => textContent);
    expect(best).to.include(label).and.include('123,456').and.include('another Crossways core: abc');
    expect(other).to.include('reference');
    expect(textOf(bench))
      .to.include('different cores')
      .and.include('Could not load /no.json')
      .and.include('not a saved run');
    bench.removeAttribute('results');
    await until(() => findAll(bench, '.runs li, .failed').length === 1);
  });

  it('is dark where the page’s text is light, unless told otherwise', async () => {
    const scheme = () => getComputedStyle(findAll(bench, '.root')[0]).colorScheme;
    expect(scheme()).to.equal('light');
    bench.style.color = 'white';
    await until(() => scheme() === 'dark');
    bench.setAttribute('theme', 'light');
    expect(scheme()).to.equal('light');
  });

  it('stops when asked', async () => {
    const failure = bench.run().catch((error) => error);
    await until(() => buttonNamed(bench, 'Stop'));
    buttonNamed(bench, 'Stop').click();
    expect((await failure).name).to.equal('AbortError');
    await until(() => textOf(bench).includes('Stopped.'));
  });
});
