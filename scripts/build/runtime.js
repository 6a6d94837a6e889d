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
  const own = names.map((name) => `'${name}':(${bodies[name]})`);
  return `'use strict';(${linker})({${own}},${JSON.stringify(host)})('${names[0]}').serve()`;
}

/**
 * A `standIn` that fetches all the files that a chunk `needs` from beside `address`, and promises its exports. Only an
 * `import()` meets that promise, since it is built as `Promise.resolve().then(() => require(name))`.
 *
 * A file imports nothing, and that is what lets a retry work. A browser remembers by its address a module that failed,
 * and a query can change the address of a file, but not the addresses that the file itself imports.
 */
export function fetcher(bodies, address, needs, stamp) {
  const fetches = new Map();
  const failures = new Set();
  const arrived = new Set();

  async function fetchFile(file) {
    const url = new URL(`chunks/${file}-${stamp}.js`, address);
    if (failures.has(file)) url.search = `retry=${Math.random()}`;
    try {
      Object.assign(bodies, (await import(url.href)).default);
      arrived.add(file);
    } catch (error) {
      failures.add(file);
      fetches.delete(file);
      throw error;
    }
  }

  async function fetchAll(files) {
    for (const file of files) if (!fetches.has(file)) fetches.set(file, fetchFile(file));
    const all = files.map((file) => fetches.get(file));
    // A retry must not join a fetch that is about to fail.
    await Promise.allSettled(all);
    await Promise.all(all);
  }

  return (name, require) => {
    // A chunk that is not listed is here, or else has a file to itself and needs no other.
    const files = needs[name] ?? (bodies[name] ? [] : [name.slice(2)]);
    const missing = files.filter((file) => !arrived.has(file));
    return missing.length > 0 && fetchAll(missing).then(() => require(name));
  };
}
