import { createHmac } from 'node:crypto';
import { connectionOfItsOwn } from '../platform/database/own-connection';
import { OperatorError } from '../platform/errors';
import { fileStoreId } from '../platform/files/create-file-store';
import { loadAuthSecret } from '../platform/files/generated-value';
import type { Services } from '../platform/services';
import { sql } from 'kysely';
import type { Database } from '../platform/database/store';

const PREFIX = 'synchronia-replica ';
const OTHER_SECRET =
  'Another server on this database has a different AUTH_SECRET. Give them all the same one. ' +
  'To change it, stop every server first.';
const OTHER_FILES =
  'Another server on this database keeps its files somewhere else. Give them all the same ' +
  'S3_BUCKET, or one shared folder as DATA_DIR/files.';

const digest = (value: string) =>
  createHmac('sha256', value).update(PREFIX).digest('hex').slice(0, 12);

/**
 * Refuses to serve beside a server with another secret or other files. Each one shows digests of
 * both in the name of a connection, which, unlike a row, is gone the moment that the server is.
 * Resolves to the way to leave.
 */
export async function joinReplicas(
  databaseUrl: string,
  { settings, store, log }: Pick<Services, 'settings' | 'store' | 'log'>,
) {
  const own = [digest(await loadAuthSecret(settings)), digest(fileStoreId(settings))];
  // Before looking, so that of two that start together at least one sees the other.
  const leave = await connectionOfItsOwn(databaseUrl, {
    prepare: (client) =>
      client.query("select set_config('application_name', $1, false)", [PREFIX + own.join(' ')]),
    onLost: ({ message }) => log.debug(`The replica's connection was lost: ${message}`),
  });
  try {
    const names = await connectionNames(store.db, PREFIX);
    const replicas = names.map((name) => name.slice(PREFIX.length).split(' '));
    const faults = [OTHER_SECRET, OTHER_FILES].filter((_, part) =>
      replicas.some((replica) => replica[part] !== own[part]),
    );
    if (faults.length) throw new OperatorError(faults.join('\n'));
    return leave;
  } catch (error) {
    await leave();
    throw error;
  }
}

/** The names, out of those with this prefix, that connections to this database now carry. */
async function connectionNames(db: Database, prefix: string): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`
    select application_name as name from pg_stat_activity
    where datname = current_database() and starts_with(application_name, ${prefix})
  `.execute(db);
  return rows.map(({ name }) => name);
}
