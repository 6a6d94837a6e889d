import type { Server as HttpServer } from 'node:http';
import { Server, type Socket } from 'socket.io';
import { CrosswaysError } from '../../src/errors.js';
import { MAX_MESSAGE_BYTES, refusalOf, type Answer } from '../../src/online/protocol.js';
import { failure } from '../../src/text/english.js';
import type { Health } from '../health.js';
import { logFault, logSeldom } from '../log.js';
import { orElse } from '../or-else.js';
import type { Settings } from '../settings.js';
import { StoreFault } from '../store/store.js';
import type { Tables } from '../tables.js';
import { limitBacklog } from './backlog.js';
import { Gate } from './gate.js';
import { Visit } from './visit.js';

/** For one connection: requests that await their answers, and requests in each window. */
const MOST_PENDING = 16;
const MOST_REQUESTS = 2000;
const WINDOW_MS = 10_000;
/** A connection that has this many refused for flooding in one window is hung up on. */
const MOST_REFUSED = 5000;
/** A request that the store keeps waiting for this long is answered "again". */
const PATIENCE_MS = 2500;

const AGAIN = { again: true } as const;

function answerFor(error: unknown): Answer<never> {
  if (error instanceof CrosswaysError) return { refusal: refusalOf(error) };
  logFault(error);
  return error instanceof StoreFault ? AGAIN : answerFor(failure('server-unavailable', 'refused.failed'));
}

const FLOOD = answerFor(failure('too-many', 'refused.flood'));

function serve(socket: Socket, tables: Tables, gate: Gate): void {
  const address = gate.addressOf(socket.request);
  const visit = new Visit(tables, {
    send: (state) => socket.emit('state', state),
    // Unlike `disconnect`, this lets the client connect again.
    drop: () => socket.conn.close(),
    countTable: () => gate.countTable(address),
  });
  let window = { since: 0, taken: 0, refused: 0 };
  let pending = 0;
  /** A request that has been answered "again" and still runs. Its resends would only pile up behind it. */
  let overrun: Promise<unknown> | undefined;

  socket.onAny(async (name: unknown, ...args: unknown[]) => {
    const reply = typeof args.at(-1) === 'function' ? (args.pop() as (answer: Answer<object>) => void) : undefined;
    if (performance.now() - window.since > WINDOW_MS) window = { since: performance.now(), taken: 0, refused: 0 };
    if (pending >= MOST_PENDING || window.taken >= MOST_REQUESTS) {
      logSeldom('flood', { address });
      return ++window.refused > MOST_REFUSED ? socket.conn.close() : reply?.(FLOOD);
    }
    window.taken++;
    if (overrun && name !== 'ping') return reply?.(AGAIN);
    pending++;
    const work = visit.answer(name, args[0]).then((result): Answer<object> => ({ result }), answerFor);
    const answer = await orElse(work, PATIENCE_MS, () => {
      overrun = work.then(() => (overrun = undefined));
      return AGAIN;
    });
    pending--;
    reply?.(answer);
  });
  socket.on('disconnect', () => visit.leave());
}

/** Takes WebSocket connections on the HTTP server. */
export function acceptSockets(http: HttpServer, tables: Tables, health: Health, settings: Settings): Server {
  const gate = new Gate(settings);
  const io = new Server(http, {
    transports: ['websocket'],
    serveClient: false,
    maxHttpBufferSize: MAX_MESSAGE_BYTES,
    pingInterval: 10_000,
    pingTimeout: 10_000,
    // A connection that was refused, or never says what it wants, is closed after this.
    connectTimeout: 5000,
  });
  io.use((socket, next) => {
    try {
      socket.conn.once('close', gate.admit(socket.request, socket.handshake.auth.protocol));
      next();
    } catch (error) {
      const data = refusalOf(error as CrosswaysError);
      logSeldom(data.rule, { address: gate.addressOf(socket.request), ...data.figures });
      next(Object.assign(new Error(data.text), { data }));
    }
  });
  io.engine.on('connection', (connection: Socket['conn']) =>
    limitBacklog(connection, () => logSeldom('not-reading', { address: gate.addressOf(connection.request) })),
  );
  io.on('connection', (socket) => {
    serve(socket, tables, gate);
    if (health.isFailing) socket.emit('health', { failing: true });
  });
  health.on('change', () => io.emit('health', { failing: health.isFailing }));
  return io;
}
