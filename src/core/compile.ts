import { asFailure, failure } from '../text/english.js';

/** A module whose one function returns a `v128`. */
const SIMD_PROBE = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11,
];

const compiled = new Map<string, Promise<WebAssembly.Module>>();

/** Throws the cause of a failure to compile the core, or to instantiate it, which is where WebKit applies a policy. */
export function throwExplained(error: unknown): never {
  // `validate` runs no code, so a policy does not stop it.
  if (!globalThis.WebAssembly?.validate(new Uint8Array(SIMD_PROBE)))
    throw failure('engine-unavailable', 'engine.no-simd');
  if (error instanceof WebAssembly.CompileError || error instanceof EvalError)
    throw failure('engine-unavailable', 'engine.policy');
  throw asFailure(error);
}

function inflate(packed: string): BufferSource | Promise<BufferSource> {
  // Node takes longer to load its web streams than to start a worker.
  const zlib = globalThis.process?.getBuiltinModule?.('node:zlib');
  if (zlib) return zlib.inflateSync(Buffer.from(packed, 'base64'));
  const text = atob(packed);
  const deflated = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) deflated[index] = text.charCodeAt(index);
  const stream = (new Response(deflated).body as ReadableStream).pipeThrough(new DecompressionStream('deflate'));
  return new Response(stream).arrayBuffer();
}

async function compile(packed: string): Promise<WebAssembly.Module> {
  try {
    return await WebAssembly.compile(await inflate(packed));
  } catch (error) {
    compiled.delete(packed);
    throwExplained(error);
  }
}

/** Compiles a build of the core, once however many engines use it. */
export function compileCore(packed: string): Promise<WebAssembly.Module> {
  if (!compiled.has(packed)) compiled.set(packed, compile(packed));
  return compiled.get(packed) as Promise<WebAssembly.Module>;
}
