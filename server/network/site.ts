import { realpath } from 'node:fs/promises';
import { STATUS_CODES, type IncomingMessage, type RequestListener, type ServerResponse } from 'node:http';
import { join } from 'node:path';
import compression from 'compression';
import serveStatic from 'serve-static';
import { logFault } from '../log.js';
import { holdsGames } from '../store/sqlite-files.js';

type Middleware = (request: IncomingMessage, response: ServerResponse, next: () => void) => void;

/** What `serve-static` passes on, such as for a range that the file does not have. */
interface Refusal {
  statusCode: number;
  headers?: Record<string, string>;
}

function refuse(response: ServerResponse, refusal: Refusal = { statusCode: 404 }): void {
  const { statusCode, headers } = refusal;
  if (statusCode >= 500) logFault(refusal);
  if (response.headersSent) return void response.destroy();
  // Those of the file that was to be sent.
  for (const name of ['etag', 'last-modified', 'content-length', 'content-range']) response.removeHeader(name);
  response.writeHead(statusCode, { ...headers, 'content-type': 'text/plain' }).end(STATUS_CODES[statusCode]);
}

/** Serves a folder, but for its dotfiles and any database in it, whose seeds would show every hand. */
export function serveSite(folder: string, database: string): RequestListener {
  // A range counts the bytes of the file as it lies.
  const compress = compression({
    filter: (request, response) => !request.headers.range && compression.filter(request, response),
  }) as Middleware;
  const serve = serveStatic(folder, { dotfiles: 'ignore', extensions: ['html'] });

  async function isSecret(path: string): Promise<boolean> {
    const file = await realpath(join(folder, decodeURIComponent(path))).catch(() => undefined);
    return file !== undefined && holdsGames(file, database);
  }

  return async (request, response) => {
    try {
      // Read once, so that the file that is checked is the one that is sent.
      const { pathname, search } = new URL(`http://site/${request.url!.replace(/^\/+/, '')}`);
      request.url = pathname + search;
      if (await isSecret(pathname)) return refuse(response);
    } catch {
      return refuse(response);
    }
    compress(request, response, () => serve(request, response, (refusal) => refuse(response, refusal)));
  };
}
