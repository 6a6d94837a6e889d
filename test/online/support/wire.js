// Below the client: raw requests, and a relay that sees and can lose what passes.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import { readLink } from '../../../src/online/links.ts';
import { PROTOCOL } from '../../../src/online/protocol.ts';

export const passOf = (link) => readLink(link).pass;

/** A bare Socket.IO connection. It rejects with the server's refusal. */
export function rawSocket(server, options = {}) {
  const settings = { transports: ['websocket'], forceNew: true, reconnection: false, auth: { protocol: PROTOCOL } };
  const socket = io(server.address, { ...settings, ...options });
  onTestFinished(() => socket.close());
  return new Promise((resolve, reject) =>
    socket.on('connect', () => resolve(socket)).on('connect_error', (error) => reject(error.data ?? error)),
  );
}

/** Stands between clients and a server. `heard` is every byte that the server sent through it. */
export async function startRelay(server) {
  const sockets = new Set();
  const chunks = [];
  const relay = {
    heard: () => Buffer.concat(chunks),
    /** While set, the server's next bytes are lost with their connection. */
    losesAnswer: false,
    isDown: false,
    /** While set, all bytes are lost and nobody is told. A connection that has lost any stays dead. */
    isSilent: false,
    /** Each way. */
    delayMs: 0,
    /** The clients that have not hung up, and how many there have been. */
    clients: new Set(),
    attempts: 0,
    cut: () => sockets.forEach((socket) => socket.destroy()),
  };
  const listener = createServer((client) => {
    relay.attempts++;
    if (relay.isDown) return client.destroy();
    const upstream = connect(new URL(server.address).port, '127.0.0.1');
    let isDead = false;
    const passes = () => !(isDead ||= relay.isSilent);
    const pass = (to, chunk) => (relay.delayMs ? setTimeout(() => to.write(chunk), relay.delayMs) : to.write(chunk));
    relay.clients.add(client.on('close', () => relay.clients.delete(client)));
    for (const socket of [client, upstream]) {
      sockets.add(socket.setNoDelay().on('error', () => {}));
      socket.on('close', () => passes() && [client, upstream].forEach((end) => end.destroy()));
    }
    client.on('data', (chunk) => passes() && pass(upstream, chunk));
    upstream.on('data', (chunk) => {
      if (!passes()) return;
      if (relay.losesAnswer) return void ((relay.losesAnswer = false), client.destroy());
      chunks.push(chunk);
      pass(client, chunk);
    });
  }).listen(0, '127.0.0.1');
  await once(listener, 'listening');
  onTestFinished(() => (relay.cut(), listener.close()));
  return Object.assign(relay, { address: `http://127.0.0.1:${listener.address().port}` });
}

/** The texts of the WebSocket frames that follow one HTTP answer. It throws on any byte that is not such a frame's. */
export function framesOf(bytes) {
  const frames = [];
  for (let at = bytes.indexOf('\r\n\r\n') + 4; at < bytes.length;) {
    if (bytes[at] !== 0x81) throw new Error(`Not a plain text frame at byte ${at}`);
    const short = bytes[at + 1];
    const [length, head] =
      short < 126 ? [short, 2] : short === 126 ? [bytes.readUInt16BE(at + 2), 4] : [bytes.readUInt32BE(at + 6), 10];
    frames.push(bytes.toString('utf8', at + head, (at += head + length)));
  }
  return frames;
}
