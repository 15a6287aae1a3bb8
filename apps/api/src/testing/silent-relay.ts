import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A relay on loopback to the test's own PostgreSQL, whose connections can die without a word. */
export async function silentRelay(databaseUrl) {
  const url = new URL(databaseUrl);
  const { hostname, port } = url;
  const sockets = new Set();
  let isPassing = true;
  const server = createServer({ allowHalfOpen: true }, (near) => {
    const far = connect(port, hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => undefined));
    if (isPassing) near.pipe(far).pipe(near);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  url.port = server.address().port;

  return {
    url: url.href,
    /** The open connections never pass another byte. Nor do new ones, until `recover`. */
    goSilent() {
      isPassing = false;
      for (const socket of sockets) socket.unpipe();
    },
    recover: () => void (isPassing = true),
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
