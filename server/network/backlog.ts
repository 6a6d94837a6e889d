import type { Socket } from 'socket.io';

/** Several times the largest message, which is a list of tables or the log of a long game. */
const MOST_UNSENT_BYTES = 1_000_000;

/** Cuts off a client that does not read what it is sent. It can connect again, and is then sent just the present state. */
export function limitBacklog(connection: Socket['conn'], onCut: () => void): void {
  const { socket } = connection.request;
  // Engine.IO keeps packets back while the socket still holds the last ones.
  let keptBytes = 0;
  connection.on('flush', () => (keptBytes = 0));
  connection.on('packetCreate', ({ data }: { data?: string }) => {
    keptBytes += data?.length ?? 1;
    if (socket.destroyed || keptBytes + socket.writableLength <= MOST_UNSENT_BYTES) return;
    onCut();
    // To close it politely would wait for the backlog to be read.
    socket.destroy();
  });
}
