import { main as asc } from 'assemblyscript/asc';

const FLAGS = '--config none.json --runtime stub -O3 --noAssert --uncheckedBehavior always --enable simd --use abort=';

/** Compiles an entry under `assembly/` that the product leaves out. `flags` are further ones for `asc`. */
export async function compile(entry: string, flags: string[] = []): Promise<WebAssembly.Module> {
  let wasm = new Uint8Array();
  const { error, stderr } = await asc([entry, '--outFile', 'training.wasm', ...FLAGS.split(' '), ...flags], {
    writeFile: (_name, contents) => void (wasm = new Uint8Array(contents as Uint8Array)),
  });
  if (error) throw new Error(stderr.toString());
  return WebAssembly.compile(wasm);
}
