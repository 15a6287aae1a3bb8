import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Listen } from './listen';
import { CONNECT_TIMEOUT_MS } from './postgres-pool';

const RETRY_MS = 1000;
const KEEP_ALIVE_MS = 30_000;

/** Listens on a connection of its own, and opens another whenever that one is lost. */
export const postgresListen =
  (connectionString: string, log: Logger): Listen =>
  async (channel, { onMessage, onResumed }) => {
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
      client.on('error', ({ message }) => log.warn(`Live updates are interrupted: ${message}`));
      client.on('notification', ({ payload = '' }) => onMessage(payload));
      try {
        await client.connect();
        await client.query(`listen ${client.escapeIdentifier(channel)}`);
      } catch (error) {
        await client.end();
        throw error;
      }
      return { client, ended };
    }

    let current = await connect();

    async function keepListening() {
      while (!signal.aborted) {
        await current.ended;
        try {
          await sleep(RETRY_MS, undefined, { signal });
          current = await connect();
        } catch {
          continue;
        }
        if (signal.aborted) await current.client.end();
        else onResumed();
      }
    }
    const loop = keepListening();

    return async () => {
      stopping.abort();
      await current.client.end();
      await loop;
    };
  };
