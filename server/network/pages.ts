import type { RequestListener } from 'node:http';
import { PROTOCOL } from '../../src/online/protocol.js';
import type { Health } from '../health.js';
import type { Settings } from '../settings.js';
import { SCHEMA } from '../store/store.js';
import { serveSite } from './site.js';

/** The health check, and the files of a site. */
export function pages(health: Health, { site, database }: Settings): RequestListener {
  const files = serveSite(site, database);
  return async (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    // Other sites may load the widget from here.
    response.setHeader('access-control-allow-origin', '*');
    if (!/^\/healthz?(\?|$)/.test(request.url!)) return files(request, response);
    const ok = await health.check();
    response.writeHead(ok ? 200 : 503, { 'content-type': 'application/json', 'cache-control': 'no-store' });
    response.end(JSON.stringify({ ok, protocol: PROTOCOL, schema: SCHEMA }));
  };
}
