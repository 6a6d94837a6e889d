import type { RequestListener } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import sirv from 'sirv';
import { PROTOCOL } from '../../src/online/protocol.js';
import { SCHEMA, type Store } from '../store/store.js';

const HEALTH_MS = 2000;

/** The health check, and the files of a site. */
export function pages(store: Store, site: string): RequestListener {
  // Looked up afresh each time, so that the site can be replaced under a running server.
  const files = sirv(site, { dev: true, etag: true });
  return async (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    // Other sites may load the widget from here.
    response.setHeader('access-control-allow-origin', '*');
    if (!/^\/healthz?(\?|$)/.test(request.url!)) return files(request, response);
    const ok = await Promise.race([store.now().then(Boolean, () => false), sleep(HEALTH_MS, false, { ref: false })]);
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ ok, protocol: PROTOCOL, schema: SCHEMA }));
  };
}
