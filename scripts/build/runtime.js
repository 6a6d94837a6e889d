// These functions run in the browser: the build writes their text at the head of the scripts. So each refers to
// nothing but its arguments.

/**
 * Gives a `require` for chunks that were built as CommonJS. `bodies` has their functions by name. `standIn` is asked
 * first, and answers for a chunk that is not here.
 */
export function link(bodies, host, standIn) {
  const modules = new Map();
  return function require(name) {
    const other = standIn?.(name, require);
    if (other) return other;
    if (!modules.has(name)) {
      modules.set(name, {});
      try {
        bodies[name](require, modules.get(name), { ...host, require });
      } catch (error) {
        modules.delete(name);
        throw error;
      }
    }
    return modules.get(name);
  };
}

/** A worker's script, from the text of chunks that the page has anyway. The first of `names` is its program. */
export function workerFrom(linker, bodies, { names, ...host }) {
  const own = names.map((name) => `'${name}':${bodies[name]}`);
  return `'use strict';(${linker})({${own}},${JSON.stringify(host)})('${names[0]}').serve()`;
}

/**
 * A `standIn` that fetches a chunk from beside `address`, with all that it `needs`, and promises its exports. Only an
 * `import()` meets that promise, since it is built as `Promise.resolve().then(() => require(name))`.
 *
 * A chunk's file imports nothing, and that is what lets a retry work. A browser remembers by its address a module that
 * failed, and a query can change the address of a file, but not the addresses that the file itself imports.
 */
export function fetcher(bodies, address, needs) {
  const fetches = new Map();
  const failures = new Set();

  async function fetchBody(name) {
    const file = new URL(name, new URL('chunks/', address));
    if (failures.has(name)) file.search = `retry=${Math.random()}`;
    try {
      bodies[name] = (await import(file.href)).default;
    } catch (error) {
      failures.add(name);
      fetches.delete(name);
      throw error;
    }
  }

  async function fetchAll(names) {
    for (const name of names) if (!fetches.has(name)) fetches.set(name, fetchBody(name));
    const all = names.map((name) => fetches.get(name));
    // A retry must not join a fetch that is about to fail.
    await Promise.allSettled(all);
    await Promise.all(all);
  }

  return (name, require) => {
    const missing = [name, ...(needs[name] ?? [])].filter((each) => !bodies[each]);
    return missing.length > 0 && fetchAll(missing).then(() => require(name));
  };
}
