import { expect, it, vi } from 'vitest';
import { noteSearch, whenIdle } from '../../components/session/idle.js';

/** A search that ends when it is told to, or is aborted. */
function searches() {
  const begun = [];
  const search = (signal) => {
    const result = new Promise((end, fail) => {
      begun.push({ end, signal });
      signal?.addEventListener('abort', () => fail(signal.reason));
    });
    noteSearch(result, signal);
    return result;
  };
  return { begun, search };
}

it('gives way to a search that somebody waits for, and begins again after it', async () => {
  const { begun, search } = searches();
  const idle = whenIdle(search, new AbortController().signal);
  void search();
  expect(begun[0].signal.aborted).toBe(true);
  await new Promise((resolve) => setImmediate(resolve));
  expect(begun).toHaveLength(2);
  begun[1].end();
  await vi.waitFor(() => expect(begun).toHaveLength(3));
  begun[2].end('found');
  expect(await idle).toBe('found');
});

it('does not interrupt its like, and ends when it is stopped', async () => {
  const { begun, search } = searches();
  const stop = new AbortController();
  const idle = [whenIdle(search, stop.signal), whenIdle(search, stop.signal)];
  expect(begun.map(({ signal }) => signal.aborted)).toEqual([false, false]);
  stop.abort('moved');
  for (const each of idle) await expect(each).rejects.toBe('moved');
});
