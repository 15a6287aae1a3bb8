import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { CONNECT_TIMEOUT_MS } from './postgres-pool';

const RETRY_MS = 1000;
const KEEP_ALIVE_MS = 30_000;

interface Use {
  /** Runs on the first connection, and on each that replaces it. */
  prepare(client: pg.Client): Promise<unknown>;
  onLost(error: Error): void;
  onResumed?(): void;
}

/** Holds a connection outside the pool, and opens another whenever it is lost, until stopped. */
export async function connectionOfItsOwn(connectionString: string, use: Use) {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function connect() {
    const client = new pg.Client({
      connectionString,
      connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      // It never writes, so nothing else would reveal a dead peer.
      keepAlive: true,
      keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    });
    const ended = new Promise((resolve) => client.once('end', resolve));
    client.on('error', use.onLost);
    try {
      await client.connect();
      await use.prepare(client);
    } catch (error) {
      await client.end();
      throw error;
    }
    return { client, ended };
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
