import type { FastifyInstance } from 'fastify';

// Under the 30 s after which most process managers send SIGKILL.
const DRAIN_LIMIT_MS = 25_000;
const SWEEP_MS = 100;

/** Takes no new connection, lets the requests under way finish, and cuts off any that stall. */
export async function drain(app: FastifyInstance, limitMs = DRAIN_LIMIT_MS) {
  // Node closes only what is idle at the start, and would keep the others alive after their answer.
  const sweep = setInterval(() => app.server.closeIdleConnections(), SWEEP_MS);
  const cutOff = setTimeout(() => app.server.closeAllConnections(), limitMs);
  try {
    await app.close();
  } finally {
    clearInterval(sweep);
    clearTimeout(cutOff);
  }
}
