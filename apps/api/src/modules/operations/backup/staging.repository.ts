import { sql } from 'kysely';
import type { Database } from '../../../platform/database/store';
import { migrations } from '../../../schema/migrations/migrations';

const SCHEMA = 'synchronia_restore';

/** A second schema, inside a transaction, in which an older archive is brought up to date. */
export function stagingRepository(db: Database) {
  const setSearchPath = (path: string) =>
    sql`select set_config('search_path', ${path}, true)`.execute(db);

  return {
    /** Creates the schema, and makes it the current one while `work` runs. */
    async within<Result>(work: () => Promise<Result>) {
      const { rows } = await sql<{ path: string }>`
        select current_setting('search_path') as path`.execute(db);
      const path = rows[0]?.path ?? 'public';
      await sql.raw(`create schema ${SCHEMA}`).execute(db);
      // The usual path stays behind it, for the extensions.
      await setSearchPath(`${SCHEMA}, ${path}`);
      const result = await work();
      await setSearchPath(path);
      return result;
    },

    async migrate(from: number, to?: number) {
      for (const script of Object.values(migrations).slice(from, to)) {
        await sql.raw(script).execute(db);
      }
    },

    drop: () => sql.raw(`drop schema ${SCHEMA} cascade`).execute(db),
  };
}
