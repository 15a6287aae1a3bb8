import type { IncomingMessage } from 'node:http';
import proxyAddr from '@fastify/proxy-addr';
import { normalizeIP } from '@fastify/rate-limit';
import type { Services } from '../services';

// Generous, because every phone behind a carrier's address reconnects when a server restarts.
const PER_ADDRESS_PER_MINUTE = 3000;
const MINUTE_MS = 60_000;

/** Counts handshakes, which Fastify never sees. The result answers one too many, and is then false. */
export function handshakeLimit({
  settings,
  store,
  log,
}: Pick<Services, 'settings' | 'store' | 'log'>) {
  const isTrusted = proxyAddr.compile(settings.trustedProxies);
  const counts = new Map<string, number>();
  let endsAtMs = 0;

  return function admit(request: IncomingMessage) {
    if (!settings.rateLimit) return true;
    const nowMs = +store.clock();
    if (nowMs >= endsAtMs) {
      counts.clear();
      endsAtMs = nowMs + MINUTE_MS;
    }
    // A socket that has closed has no address.
    const address = proxyAddr(request, isTrusted) || '';
    const key = normalizeIP(address);
    const count = (counts.get(key) ?? 0) + 1;
    counts.set(key, count);
    if (count <= PER_ADDRESS_PER_MINUTE) return true;

    if (count === PER_ADDRESS_PER_MINUTE + 1)
      log.warn({ event: 'limit-hit', address }, 'handshake');
    const { socket } = request;
    const seconds = Math.ceil((endsAtMs - nowMs) / 1000);
    socket.on('error', () => undefined);
    socket.end(
      `HTTP/1.1 429 Too Many Requests\r\nRetry-After: ${seconds}\r\nConnection: close\r\n\r\n`,
      () => socket.destroy(),
    );
    return false;
  };
}
