import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { PGlite } from '@electric-sql/pglite';
import { pg_trgm } from '@electric-sql/pglite/contrib/pg_trgm';
import type { PostgresPool, PostgresPoolClient } from 'kysely';
import { columnParsers } from './column-parsers';
import { lockFolder } from './folder-lock';
import type { Listen } from './listen';
import { openRecoveringPglite } from './recovering-pglite';

// Left alone, PGlite would encode text that is already JSON a second time, where `pg` does not.
const asJson = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value));
const JSON_TYPES = { 114: asJson, 3802: asJson };

export const embeddedFolder = (dataDir: string) => join(dataDir, 'database');

/** PGlite as a pool of one connection, which callers take in turn. */
export async function openEmbeddedPool(
  dataDir: string,
): Promise<PostgresPool & { listen: Listen }> {
  const unlock = lockFolder(dataDir);
  const options = { parsers: columnParsers, serializers: JSON_TYPES, extensions: { pg_trgm } };
  const database = await openRecoveringPglite(embeddedFolder(dataDir), options).catch((error) => {
    unlock();
    throw error;
  });
  let lastInLine = Promise.resolve();

  async function takeTurn() {
    const turn = lastInLine;
    let release!: () => void;
    lastInLine = new Promise((resolve) => (release = resolve));
    await turn;
    return release;
  }

  async function connect(): Promise<PostgresPoolClient> {
    const release = await takeTurn();
    await database.recover().catch((error: unknown) => {
      release();
      throw error;
    });
    async function query(text: string, values: unknown[]) {
      // A crash has undone the transaction, and a failed rollback would hide the cause.
      if (text === 'rollback' && database.hasCrashed()) return { rows: [] };
      return database.use((pglite) => run(pglite, text, values));
    }
    return { query, release } as PostgresPoolClient;
  }

  async function end() {
    const release = await takeTurn();
    await database.close();
    unlock();
    release();
  }

  const listen: Listen = async (channel, listener) => {
    // In turn, or it could land inside someone's transaction.
    const { release } = await connect();
    return database.listen(channel, listener).finally(release);
  };

  return { connect, end, listen };
}

async function run(pglite: PGlite, text: string, values: unknown[]) {
  // PGlite answers without leaving the current tick, so a run of queries would starve the sockets.
  await setImmediate();
  // As in `pg`, a script of several statements is allowed when it has no parameters.
  const result = values.length ? await pglite.query(text, values) : (await pglite.exec(text)).pop();
  return { command: result?.command, rowCount: result?.affectedRows, rows: result?.rows ?? [] };
}
