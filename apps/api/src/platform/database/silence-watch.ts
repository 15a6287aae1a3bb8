import type { Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { ANSWER_TIMEOUT_MS } from './connection-options';

const QUIET_MS = 4000;
// For an answer that was on its way while we asked.
const GRACE_MS = 1000;
const TOO_MANY_CONNECTIONS = '53300';

// After a failover, another session may have the same process id.
const SESSION = `pid || ' ' || extract(epoch from backend_start)`;

/**
 * Ends connections that have died in silence. A deadline on queries would also end an import or a
 * migration, so after some quiet seconds it asks, over another connection, whether the session is
 * at work. One that is may take as long as it needs.
 */
export function silenceWatch(options: pg.ClientConfig) {
  const witness = new pg.Pool({
    ...options,
    max: 1,
    query_timeout: ANSWER_TIMEOUT_MS,
    idleTimeoutMillis: 2 * GRACE_MS,
    allowExitOnIdle: true,
  });
  const ignore = () => undefined;
  witness.on('error', ignore).on('connect', (client) => client.on('error', ignore));

  const ask = (select: string, session: string) =>
    witness.query<{ yes: boolean }>(
      `select ${select} as yes from pg_stat_activity where ${SESSION} = $1`,
      [session],
    );

  const isAtWork = (session: string) =>
    ask(`wait_event_type is distinct from 'Client'`, session).then(
      ({ rows }) => rows[0]?.yes,
      (error: { code?: string }) => error.code === TOO_MANY_CONNECTIONS,
    );

  return async function watch(client: pg.Client) {
    const socket = client.connection.stream as Socket;
    let session = '';
    // `pg` says "drain" when every query has been answered.
    let answeredBytes = socket.bytesWritten;
    client.on('drain', () => (answeredBytes = socket.bytesWritten));

    async function check() {
      const { bytesRead, bytesWritten } = socket;
      if (bytesWritten === answeredBytes) return;
      const isAlive = await isAtWork(session);
      if (!isAlive) await sleep(GRACE_MS);
      if (socket.destroyed || socket.bytesRead > bytesRead) return;
      if (isAlive) return void socket.setTimeout(QUIET_MS);
      socket.destroy(Object.assign(new Error('The database went silent'), { code: 'ETIMEDOUT' }));
      // It may hold locks that others wait for.
      await ask('pg_terminate_backend(pid)', session).catch(ignore);
    }
    socket.setTimeout(QUIET_MS).on('timeout', () => void check());

    const { rows } = await client.query<{ session: string }>(
      `select ${SESSION} as session from pg_stat_get_activity(pg_backend_pid())`,
    );
    session = rows[0]?.session ?? '';
  };
}
