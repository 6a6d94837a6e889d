// Finds the script that a snippet should load: this page's own, in a form that another site may load too.

export interface Script {
  src: string;
  isModule: boolean;
}

const head = (address: string): Promise<Response | undefined> =>
  fetch(address, { method: 'HEAD' }).catch(() => undefined);

/** Another site may load the module only if its host says so. The one-file script beside its folder needs no leave. */
export async function portableScript(module: string): Promise<Script> {
  const isOpen =
    new URL(module).origin !== location.origin || (await head(module))?.headers.has('access-control-allow-origin');
  const classic = new URL('../crossways.js', module).href;
  const answer = isOpen ? undefined : await head(classic);
  // Some hosts answer any address with their home page.
  const isThere = answer?.ok && /script/.test(answer.headers.get('content-type') ?? '');
  return isThere ? { src: classic, isModule: false } : { src: module, isModule: true };
}

/** Undefined where the elements are in a bundle, or on a disk. */
export async function scriptOf({ scripts }: Document): Promise<Script | undefined> {
  const own = [...scripts].find(({ src }) => /^https?:[^?#]*\/crossways\.js([?#]|$)/.test(src));
  return own && (own.type === 'module' ? portableScript(own.src) : { src: own.src, isModule: false });
}
