import { main as asc } from 'assemblyscript/asc';

const FLAGS =
  '--config none.json --runtime stub -O3 --shrinkLevel 1 --noAssert --uncheckedBehavior always --enable simd --use abort=';

const modules = new Map<string, Promise<WebAssembly.Module>>();

async function build(entry: string, flags: string[]): Promise<WebAssembly.Module> {
  let wasm = new Uint8Array();
  const { error, stderr } = await asc([entry, '--outFile', 'training.wasm', ...FLAGS.split(' '), ...flags], {
    writeFile: (_name, contents) => void (wasm = new Uint8Array(contents as Uint8Array)),
  });
  if (error) throw new Error(stderr.toString());
  return WebAssembly.compile(wasm);
}

/** Compiles an entry that the product leaves out, once. `flags` are further ones for `asc`. */
export function compile(entry: string, flags: string[] = []): Promise<WebAssembly.Module> {
  const key = [entry, ...flags].join(' ');
  const module = modules.get(key) ?? build(entry, flags);
  modules.set(key, module);
  return module;
}
