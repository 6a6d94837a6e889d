/**
 * Runs in the browser, at the head of dist/lazy/crossways.js, and gives the `require` that its chunks share.
 *
 * A chunk is a module whose default export is its CommonJS body, and imports nothing. That is what lets a retry work:
 * a browser remembers a module that failed by its address, and a query can change the address of a chunk, but not
 * the addresses that the chunk itself imports. It also lets a chunk and all that it needs be fetched at once.
 *
 * `bodies` has the chunks that are here already, by name. `needs` has all that a chunk requires, however indirectly.
 */
export function createRequire(address, bodies, needs) {
  const distFolder = new URL('..', address).href;
  const fetches = new Map();
  const failures = new Set();
  const modules = new Map();

  async function fetchBody(name) {
    const chunk = new URL(name, new URL('chunks/', address));
    if (failures.has(name)) chunk.search = `retry=${Math.random()}`;
    try {
      bodies[name] = (await import(chunk.href)).default;
    } catch (error) {
      failures.add(name);
      fetches.delete(name);
      throw error;
    }
  }

  function fetchOnce(name) {
    if (!fetches.has(name)) fetches.set(name, fetchBody(name));
    return fetches.get(name);
  }

  /** An `import()` is built as `Promise.resolve().then(() => require(name))`, so only there can this give a promise. */
  function require(name) {
    const missing = [name, ...(needs[name] ?? [])].filter((each) => !bodies[each]);
    if (missing.length > 0) return Promise.all(missing.map(fetchOnce)).then(() => require(name));
    if (!modules.has(name)) {
      modules.set(name, {});
      try {
        bodies[name](require, modules.get(name), distFolder);
      } catch (error) {
        modules.delete(name);
        throw error;
      }
    }
    return modules.get(name);
  }

  return require;
}
