import { randomInt } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { type EventEmitter, once } from 'node:events';
import { createServer } from 'node:net';

/** Below the range that outgoing connections draw from, so none takes it while its server is down. */
const [FIRST_PORT, PORTS] = [20_000, 12_000];

/** A port that nothing listens on, and that no other test gets for as long as this process lives. */
export async function freePort(): Promise<number> {
  const port = FIRST_PORT + randomInt(PORTS);
  // Its server may start seconds later, so a UDP port stands as the claim. That has another
  // number, since Caddy listens for HTTP/3 on the UDP port of this one.
  const claim = createSocket('udp4').unref();
  if (await listens(claim.bind(port - PORTS, '127.0.0.1'))) {
    const probe = createServer().listen(port, '127.0.0.1');
    if (await listens(probe)) {
      await once(probe.close(), 'close');
      return port;
    }
  }
  claim.close();
  return freePort();
}

async function listens(socket: EventEmitter) {
  try {
    await once(socket, 'listening');
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'EADDRINUSE') return false;
    throw error;
  }
}
