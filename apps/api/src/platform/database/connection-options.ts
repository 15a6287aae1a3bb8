import type pg from 'pg';

export const ANSWER_TIMEOUT_MS = 5000;

/** What every connection to PostgreSQL is opened with. */
export function connectionOptions(databaseUrl: string): pg.ClientConfig {
  // Hosts write their URLs for libpq, to which these modes mean encrypted and not verified.
  const isLibpqMode = /[?&]sslmode=(prefer|require)(&|$)/.test(databaseUrl);
  return {
    connectionString: isLibpqMode ? databaseUrl.replace('?', '?uselibpqcompat=true&') : databaseUrl,
    connectionTimeoutMillis: ANSWER_TIMEOUT_MS,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
  };
}

/** So that PostgreSQL too gives up on a peer that vanished, and frees its locks within a minute. */
export const SERVER_KEEP_ALIVE = `set tcp_keepalives_idle = 30; set tcp_keepalives_interval = 10;
  set tcp_keepalives_count = 3`;
