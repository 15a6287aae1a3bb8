import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { ANSWER_TIMEOUT_MS, connectionOptions, SERVER_KEEP_ALIVE } from './connection-options';
import type { Logger } from 'pino';
import type { Listen } from './listen';

const RETRY_MS = 1000;
const PING_MS = 5000;

interface Use {
  /** Runs on the first connection, and on each that replaces it. */
  prepare(client: pg.Client): Promise<unknown>;
  onLost(error: Error): void;
  onResumed?(): void;
}

/** Holds a connection outside the pool, and opens another whenever it is lost, until stopped. */
export async function connectionOfItsOwn(databaseUrl: string, use: Use) {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function connect() {
    const client = new pg.Client({
      ...connectionOptions(databaseUrl),
      query_timeout: ANSWER_TIMEOUT_MS,
    });
    const ended = new Promise((resolve) => client.once('end', resolve));
    client.on('error', use.onLost);
    try {
      await client.connect();
      await client.query(SERVER_KEEP_ALIVE);
      await use.prepare(client);
    } catch (error) {
      await client.end();
      throw error;
    }
    // It only waits, so nothing else would reveal a dead peer. That also bounds a polite end.
    const ping = () =>
      client.query('select').catch((error: Error) => client.connection.stream.destroy(error));
    const pings = setInterval(() => void ping(), PING_MS).unref();
    return { client, ended: ended.then(() => clearInterval(pings)) };
  }

  let current = await connect();

  async function keepOpen() {
    while (!signal.aborted) {
      await current.ended;
      try {
        await sleep(RETRY_MS, undefined, { signal });
        current = await connect();
      } catch {
        continue;
      }
      if (signal.aborted) await current.client.end();
      else use.onResumed?.();
    }
  }
  const loop = keepOpen();

  return async () => {
    stopping.abort();
    await current.client.end();
    await loop;
  };
}

export const postgresListen =
  (connectionString: string, log: Logger): Listen =>
  (channel, { onMessage, onResumed }) =>
    connectionOfItsOwn(connectionString, {
      prepare(client) {
        client.on('notification', ({ payload = '' }) => onMessage(payload));
        return client.query(`listen ${client.escapeIdentifier(channel)}`);
      },
      onLost: ({ message }) => log.warn(`Live updates are interrupted: ${message}`),
      onResumed,
    });
