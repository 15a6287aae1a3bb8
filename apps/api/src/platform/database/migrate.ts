import { Migrator, sql } from 'kysely';
import { migrations } from '../../schema/migrations/migrations';
import { OperatorError } from '../errors';
import type { Database } from './store';

// SQLSTATE: a privilege is missing, or there is no schema to create in.
const NOT_ALLOWED = ['42501', '3F000'];

/** Runs what is pending in one transaction, under a lock, so that servers may start together. */
export async function migrate(db: Database): Promise<void> {
  const steps = Object.entries(migrations).map(([name, script]) => {
    const up = async (transaction: Database) => void (await sql.raw(script).execute(transaction));
    return [name, { up }] as const;
  });
  const provider = { getMigrations: async () => Object.fromEntries(steps) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (error instanceof Error && /previously executed migration .* is missing/.test(error.message)) {
    throw new OperatorError('A newer Synchronia has used this database. Upgrade this one.');
  }
  if (error instanceof Error && NOT_ALLOWED.includes(String(Reflect.get(error, 'code')))) {
    throw new OperatorError(
      `The database cannot be migrated: ${error.message}. "synchronia doctor" names what its role lacks.`,
    );
  }
  if (error) throw error;
}
